# @tags etching hatching woodcut
filter engraving (
    image in,
    float size: 0.005 - 0.1 (0.024) "The distance between lines.",
    float angle: -3.1416 - 3.1416 (0.4) "Their direction, in radians.",
    float relief: 0 - 10 (1.5) "How much they bend round the shapes.",
    color ink ("#14281e") "The colour of the lines.",
    color paper ("#f4eeda") "The colour between them.")
  "Cuts the picture in swelling lines, crossed in the shadows, like a banknote."
  c = in(xy);
  p = rotated(to_local(xy:[0, 0]), -angle) / size + gray(blurred(in, size)) * relief;
  lines = ink_share(0.85 - gray(c), line_screen(p.y), size);
  crossing = ink_share(0.7 - 2.2 * gray(c), line_screen(p.x), size);
  faded(mixed(lines + (1 - lines) * crossing, paper, ink), c.a)
end
