filter engraving (
    image in,
    float size: 0.005 - 0.1 (0.024) "The distance between lines.",
    float angle: -3.1416 - 3.1416 (0.4) "Their direction, in radians.",
    float relief: 0 - 10 (2.5) "How much they bend round the shapes.",
    color ink ("#14281e") "The colour of the lines.",
    color paper ("#f4eeda") "The colour between them.")
  "Cuts the picture in swelling lines, crossed in the shadows, like a banknote."
  c = in(xy);
  p = rotated(to_local(xy:[0, 0]), -angle) / size + gray(blurred(in, size)) * relief;
  widths = xy:[0.35 - gray(c), 0.85 - 0.85 * gray(c)];
  lines = clamp((widths - abs(2 * fract(p) - 1)) * size / (2 * pixel_length()) + 0.5, 0, 1);
  faded(lerp(max(lines[0] * (widths[0] > 0), lines[1]), paper, ink), alpha(c))
end
