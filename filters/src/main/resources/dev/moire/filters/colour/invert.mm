# @tags negative reverse
filter invert (image in)
  "Turns the picture into its negative."
  c = in(xy);
  rgba:[1 - c.r, 1 - c.g, 1 - c.b, c.a]
end
