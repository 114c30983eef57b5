# @tags cube hald clut grade film look
filter apply_lut (
    image in,
    lut look "A .cube file or a Hald image.",
    float amount: 0 - 1 (1) "How far the colours move.")
  "Grades the picture with a colour lookup table."
  c = in(xy);
  lerp(amount, c, look(c))
end
