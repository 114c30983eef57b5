# @tags quantise bands reduce
filter posterise (
    image in,
    int count: 2 - 32 (4) "The levels of each channel.")
  "Reduces the picture to a few flat colours."
  c = in(xy);
  with_alpha(round(c * (count - 1)) / (count - 1), c.a)
end
