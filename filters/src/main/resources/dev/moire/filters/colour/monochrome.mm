# @tags black and white greyscale desaturate sepia bw vintage
# @srgb
filter monochrome (
    image in,
    color glass ("#ffffff") "A filter in front of the lens; orange darkens a blue sky.",
    color tone ("#808080") "What mid grey is printed as; #97795b is sepia.")
  "Makes a black-and-white print, in plain greyscale or with a tone such as sepia."
  c = in(xy);
  light = luminance(toLinear(c) * toLinear(glass)) / luminance(toLinear(glass));
  level = clamp(red(toSRGB(grayColor(light))), 0, 1);
  with_alpha(level + (tone - gray(tone)) * 4 * level * (1 - level), c.a)
end
