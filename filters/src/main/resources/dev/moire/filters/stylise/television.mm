# @tags crt scanlines retro
# @srgb
filter television (
    image in,
    int count: 20 - 600 (70) "The scan lines.",
    float amount: 0 - 1 (0.7) "How clearly lines and phosphors show.",
    float curvature: 0 - 0.5 (0.12) "How much the tube bulges.")
  "Shows the picture on an old cathode-ray tube."
  p = span() * (1 + curvature * (span() * span())[1, 0]);
  line = (p.y + 1) / 2 * count;
  c = spanned(in, xy:[p.x, (floor(line) + 0.5) / count * 2 - 1]);
  beam = 1 - cos(2 * pi * line) * 0.9;
  phosphors = 1 + 0.6 * cos((p.x * X / Y * count / 2 - rgba:[0, 1, 2, 0] / 3) * 2 * pi);
  screen = coverage(box_distance(p * XY / half_side(), XY / half_side() - 0.1) - 0.1);
  exposed(c, lerp(amount, grayColor(1), phosphors * beam * 1.2) * screen)
end
