# @tags wrap round circle
filter to_polar (
    image in,
    float radius: 0.1 - 3 (1) "Where the picture's top edge goes.",
    float angle: -3.1416 - 3.1416 (0) "Turns the result anticlockwise, in radians.")
  "Bends the picture into a disc, with its bottom edge in the middle."
  p = rotated(view_disc(), -angle) / radius;
  c = spanned(in, xy:[atan(p.x, p.y) / pi, length(p) * 2 - 1]);
  faded(c, coverage((length(p) - 1) * radius))
end
