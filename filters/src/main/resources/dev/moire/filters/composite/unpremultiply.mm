# @tags straight alpha
stretched filter unpremultiply (stretched image in)
  "Divides colours by their alpha, which removes the dark fringe of a premultiplied image."
  unweighted(in(xy))
end
