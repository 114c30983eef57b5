function contrasted(c, amount, pivot)
  "A colour along an S-shaped curve through a pivot."
  level = clamp(c, 0, 1);
  steepness = 3 ^ amount;
  bright = pivot * (level / pivot) ^ steepness;
  dark = (1 - pivot) * ((1 - level) / (1 - pivot)) ^ steepness;
  with_alpha(bright / (bright + dark), c.a)
end

function saturated(colour, amount, sparing)
  "A colour with more chroma; if sparing, less so the more it has."
  c = toOKLab(colour);
  share = if sparing then 1 - smoothstep(0, 0.22, length(c[1, 2])) else 1 end;
  c[1, 2] *= 1 + amount * share;
  toRGBA(c)
end

function tinting(temperature, tint)
  "The gains that make light warmer and more magenta at the same luminance."
  shift = exp(rgba:[0.7 * temperature, -0.5 * tint, -0.9 * temperature, 0]);
  shift / luminance(shift)
end

function relit(picture, shadows, highlights, radius)
  "This pixel of an image, with stops added in its dark and its bright areas."
  c = picture(xy);
  area = (gray(blurred(picture, radius)) + gray(c)) / 2;
  stops = shadows * (1 - smoothstep(0, 0.55, area)) + highlights * smoothstep(0.45, 1, area);
  exposed(c, 2 ^ stops)
end
