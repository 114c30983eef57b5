# @tags associated alpha
stretched filter premultiply (stretched image in)
  "Multiplies colours by their alpha, for programs and native filters that expect it."
  weighted(in(xy))
end
