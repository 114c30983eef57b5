function on_page(p)
  coverage(box_distance(p, XY) / half_side() - pixel_length())
end

filter page_curl (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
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
  shadow = 0.6 * min(8 * progress, 1) * (1 - smoothstep(0.5 * roll, 2 * roll, past));

  c = painted(covering(next, xy), grayColor(0), shadow);
  face = painted(covering(in, front), grayColor(0), 0.6 * (1 - cos(turn)));
  c = mixed(within * on_page(front), c, face);
  c = painted(c, grayColor(0), within * 0.4 * min(8 * progress, 1) * exp(-max(box_distance(back, XY), 0) * 4 / roll));
  reverse = painted(covering(in, back), grayColor(1), 0.75);
  mixed(within * on_page(back), c, painted(reverse, grayColor(0), 0.55 * (1 - cos(turn))))
end
