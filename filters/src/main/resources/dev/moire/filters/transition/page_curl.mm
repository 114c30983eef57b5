# @tags turn book flip
filter page_curl (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.35) "0 shows the first picture, and 1 the next.",
    float angle: -3.1416 - 3.1416 (-0.5) "The side that lifts first, in radians.",
    float radius: 0.05 - 0.6 (0.25) "The radius of the curl.")
  "Peels the picture away like a page."
  way = heading(angle);
  roll = radius * half_side();
  # The page winds round a cylinder whose axis crosses the canvas.
  past = dotp(xy, way) - lerp(progress, reach(way), -reach(way) - 2 * roll);
  turn = asin(clamp(past / roll, 0, 1));
  front = xy + way * (roll * turn - max(past, 0));
  back = xy + way * (roll * (pi - turn) - past - min(past, 0));
  within = coverage((past - roll) / half_side());
  shadow = min(8 * progress, 1);
  slant = 0.55 * (1 - cos(turn));

  c = darkened(as_layer(next), 0.6 * shadow * (1 - smoothstep(0.5 * roll, 2 * roll, past)));
  c = mixed(within * on_canvas(front), c, darkened(covering(in, front), slant));
  c = darkened(c, 0.4 * shadow * within * exp(-max(box_distance(back, XY), 0) * 4 / roll));
  reverse = painted(covering(in, back), grayColor(1), 0.75);
  mixed(within * on_canvas(back), c, darkened(reverse, slant))
end
