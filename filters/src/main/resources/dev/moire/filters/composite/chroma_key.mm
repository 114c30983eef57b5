# @tags green screen blue remove background
# @srgb
filter chroma_key (
    image in,
    color key ("#4a86d0") "The colour of the backdrop.",
    float tolerance: 0 - 1 (0.25) "How far a colour may be from the key and vanish.",
    float softness: 0.01 - 1 (0.2) "The range beyond that which is partly transparent.",
    float despill: 0 - 1 (0.5) "How much of the key's cast is taken out of what stays.")
  "Makes a blue or green screen transparent, in light and shade alike."
  c = toOKLab(in(xy));
  backdrop = toOKLab(key);
  # Chroma over lightness stays the same when a surface is lit more or less.
  apart = 3 * length(c[1, 2] / (c[0] + 0.05) - backdrop[1, 2] / (backdrop[0] + 0.05));
  cast = normalize(backdrop[1, 2]);
  c[1, 2] = c[1, 2] - cast * max(dotp(c[1, 2], cast), 0) * despill;
  faded(toRGBA(c), smoothstep(tolerance, tolerance + softness, apart))
end
