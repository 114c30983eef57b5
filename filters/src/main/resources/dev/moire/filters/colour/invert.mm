# @tags negative reverse
filter invert (image in)
  "Turns the picture into its negative."
  c = in(xy);
  rgba:[1 - red(c), 1 - green(c), 1 - blue(c), alpha(c)]
end
