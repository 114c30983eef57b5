# @tags keystone skew homography
filter perspective (
    image in,
    point top_left (-0.5, 0.3) "The top left corner.",
    point top_right (0.55, 0.5) "The top right corner.",
    point bottom_right (0.65, -0.5) "The bottom right corner.",
    point bottom_left (-0.55, -0.35) "The bottom left corner.",
    choice mode ("place", "straighten")
      "Pin the picture's corners to the points, or fill the canvas with what lies between them.")
  "Puts the picture in perspective by its four corners, or takes a wall or a page out of it."
  # The homography from the unit square to the four points.
  p = top_left;
  q = top_right;
  s = bottom_left;
  u = bottom_right - q;
  v = bottom_right - s;
  k = (q + s - p - bottom_right) / m2x2:[u[0], v[0], u[1], v[1]];
  across = q * (1 + k[0]) - p;
  down = s * (1 + k[1]) - p;
  m = m3x3:[across[0], down[0], p.x, across[1], down[1], p.y, k[0], k[1], 1];
  if mode == "place" then
    h = [x, y, 1] / m;
    if h[2] > 0 then in((xy:h[0, 1] / h[2] * 2 - 1) * xy:[1, -1] * extent(in))
    else rgba:[0, 0, 0, 0]
    end
  else
    h = m * v3:[(1 + x / X) / 2, (1 - y / Y) / 2, 1];
    in(xy:h[0, 1] / h[2])
  end
end
