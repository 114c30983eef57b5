# @tags drawing charcoal line art
filter sketch (
    image in,
    float amount: 0 - 10 (3) "How hard the pencil is pressed.",
    float width: 0.002 - 0.1 (0.015) "The width of its strokes.",
    float shading: 0 - 1 (0.45) "How much dark areas are shaded.",
    float saturation: 0 - 1 (0) "How much of the picture's colour stays.")
  "Draws the picture in pencil."
  c = in(xy);
  line = min((gray(c) + 0.05) / (gray(blurred(in, width)) + 0.05), 1) ^ amount;
  strokes = fractal_noise(rotated(to_local(xy:[0, 0]), -0.8) * xy:[0.1, 1.2] / width, 2, 0);
  shade = 1 - shading * (1 - gray(c)) ^ 2 * (1 + 0.7 * strokes);
  with_alpha((0.98 + (c - gray(c)) * saturation) * line * shade, c.a)
end
