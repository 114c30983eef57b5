# @tags rotate horizon level
filter straighten (
    image in,
    float angle: -0.7854 - 0.7854 (0.1) "Turns the picture anticlockwise, in radians.")
  "Levels a horizon, and enlarges the picture just enough to leave no empty corners."
  needed = xy:[reach(heading(angle)), reach(heading(angle + pi / 2))] / extent(in);
  clamped(in, rotated(xy, -angle) / max(needed[0], needed[1]))
end
