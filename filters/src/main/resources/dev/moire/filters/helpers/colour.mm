function with_alpha(c, opacity)
  "A colour with another alpha."
  rgba:[c[0], c[1], c[2], opacity]
end

function faded(c, share)
  "A colour with a share of its alpha."
  with_alpha(c, c.a * share)
end

function weighted(c)
  "A colour multiplied by its alpha, the form in which colours can be added and averaged."
  with_alpha(c * c.a, c.a)
end

function unweighted(c)
  "Undoes weighted."
  with_alpha(c / c.a, c.a)
end

function mixed(k, c, d)
  "Like lerp, but a transparent colour does not tint the other."
  unweighted(lerp(k, weighted(c), weighted(d)))
end

function over(top, bottom)
  "One colour laid on another."
  unweighted(weighted(top) + weighted(bottom) * (1 - top.a))
end

function recombined(reds, greens, blues)
  "One channel of each of three colours."
  opacity = max(max(reds.a, greens.a), blues.a);
  unweighted(rgba:[red(weighted(reds)), green(weighted(greens)), blue(weighted(blues)), opacity])
end

function painted(c, paint, share)
  "A colour under a share of paint, with the alpha that it had."
  with_alpha(lerp(share * paint.a, c, paint), c.a)
end

function darkened(c, share)
  "A colour in a share of shadow."
  painted(c, grayColor(0), share)
end

function highlight(c, level)
  "From 0 to 1, how much a colour shines, if those brighter than a level do."
  c.a * smoothstep(level - 0.15, level + 0.15, gray(c))
end

function screened(c, light)
  "A colour with light added, so that it nears white but does not clip."
  with_alpha(c + (1 - min(c, 1)) * clamp(light, 0, 1), c.a)
end

function luminance(linear)
  "The luminance of a colour in linear light."
  dotp(linear, rgba:[0.2126, 0.7152, 0.0722, 0])
end

function exposed(c, gain)
  "A colour multiplied in linear light, by a number or by a colour."
  with_alpha(toSRGB(toLinear(c) * gain), c.a)
end
