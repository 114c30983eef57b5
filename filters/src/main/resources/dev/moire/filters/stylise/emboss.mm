# @tags relief bevel stamp
filter emboss (
    image in,
    float amount: 0 - 10 (2.5) "The height of the relief.",
    float width: 0 - 0.05 (0.006) "The width of its slopes.",
    float angle: -3.1416 - 3.1416 (2.3562) "Where the light comes from, in radians.",
    float saturation: 0 - 1 (0.15) "How much of the picture's colour stays.")
  "Presses the picture into relief, with its bright parts raised."
  c = in(xy);
  light = -dotp(edge_strength(in, width), heading(angle));
  with_alpha(lerp(saturation, grayColor(0.5), c) + light * amount, c.a)
end
