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

function recombined(reds, greens, blues)
  "One channel of each of three colours."
  opacity = max(max(alpha(reds), alpha(greens)), alpha(blues));
  unweighted(rgba:[red(weighted(reds)), green(weighted(greens)), blue(weighted(blues)), opacity])
end

function painted(c, paint, share)
  "A colour under a share of paint, with the alpha that it had."
  with_alpha(lerp(share * alpha(paint), c, paint), alpha(c))
end

function darkened(c, share)
  "A colour in a share of shadow."
  painted(c, grayColor(0), share)
end

function highlight(c, level)
  "From 0 to 1, how much a colour shines, if those brighter than a level do."
  alpha(c) * smoothstep(level - 0.15, level + 0.15, gray(c))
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
