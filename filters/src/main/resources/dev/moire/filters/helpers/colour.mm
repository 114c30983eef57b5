function with_alpha(c, opacity)
  "A colour with another alpha."
  rgba:[c[0], c[1], c[2], opacity]
end

function faded(c, share)
  "A colour with a share of its alpha."
  with_alpha(c, alpha(c) * share)
end

function weighted(c)
  "A colour multiplied by its alpha, the form in which colours can be added and averaged."
  with_alpha(c * alpha(c), alpha(c))
end

function unweighted(c)
  "Undoes weighted."
  with_alpha(c / alpha(c), alpha(c))
end

function mixed(k, c, d)
  "Like lerp, but a transparent colour does not tint the other."
  unweighted(lerp(k, weighted(c), weighted(d)))
end

function over(top, bottom)
  "One colour laid on another."
  unweighted(weighted(top) + weighted(bottom) * (1 - alpha(top)))
end

function painted(c, paint, share)
  "A colour under a share of paint, with the alpha that it had."
  with_alpha(lerp(share * alpha(paint), c, paint), alpha(c))
end

function screened(c, light)
  "A colour with light added, so that it nears white but does not clip."
  with_alpha(c + (1 - min(c, 1)) * clamp(light, 0, 1), alpha(c))
end

function luminance(linear)
  "The luminance of a colour in linear light."
  dotp(linear, rgba:[0.2126, 0.7152, 0.0722, 0])
end

function exposed(c, gain)
  "A colour multiplied in linear light, by a number or by a colour."
  with_alpha(toSRGB(toLinear(c) * gain), alpha(c))
end
