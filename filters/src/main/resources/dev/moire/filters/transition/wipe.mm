# @tags reveal iris clock
filter wipe (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
    choice shape ("line", "iris", "clock", "doors", "blinds", "dots") "The shape of the edge.",
    float angle: -3.1416 - 3.1416 (0.3) "The way the edge moves, in radians.",
    float softness: 0 - 1 (0.05) "The width of the edge.")
  "Uncovers the next picture behind a moving edge."
  p = rotated(xy, -angle);
  along = 0.5 + p.x / (2 * reach(heading(angle)));
  order = [along,
           r / length(XY),
           fract(atan(p.x, p.y) / (2 * pi)),
           abs(2 * along - 1),
           fract(along * 10),
           0.6 * along + 0.56 * length(fract(p * 5 / half_side()) - 0.5)][shape];
  revealed(in, next, order, progress, softness)
end
