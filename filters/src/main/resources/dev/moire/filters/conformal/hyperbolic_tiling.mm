# @tags poincare escher circle limit
filter hyperbolic_tiling (
    image in,
    int sides: 3 - 12 (5) "The sides of a tile.",
    int meeting: 3 - 12 (4) "The tiles at a corner; raised if too few would not be hyperbolic.",
    choice model ("disc", "band", "half_plane") "How the hyperbolic plane is laid flat.",
    float size: 0.1 - 2 (1) "How much of the picture a tile shows.",
    point centre (0, 0) "The part of the picture that a tile shows.")
  "Fills the hyperbolic plane with mirror images, like Escher's Circle Limit. Loops in time."
  p = to_local(xy:[0, 0]);
  z = ri:p;
  if model == "band" then z = tanh(ri:xy / Y * pi / 4 * 0.999) end;
  if model == "half_plane" then z = 1 - 2 * I / (z + I * (Y / half_side() + 1.001)) end;
  visible = if model == "disc" then coverage(length(p) - 1) else 1 end;

  # A tile is made of triangles of three mirrors: the x axis, a line and a circle.
  corner = pi / max(meeting, floor(4 / (sides - 2)) + 3);
  normal = heading(pi / sides + pi / 2);
  circle = [cos(corner), sin(pi / sides)] / sqrt(cos(corner) ^ 2 - sin(pi / sides) ^ 2);
  middle = xy:[circle[0], 0];
  p = xy:z * (abs(z) < 1);
  steps = 0;
  do
    before = p;
    p.y = abs(p.y);
    p = p - normal * 2 * max(dotp(p, normal), 0);
    gap = dotp(p - middle, p - middle);
    if gap < circle[1] ^ 2 then p = middle + (p - middle) * circle[1] ^ 2 / gap end;
    steps += 1
  while steps < 60 && length(p - before) > 0 end;

  p = rotated(p / (circle[0] - circle[1]) - xy:[0.6, 0.2], 2 * pi * t + pi / 2);
  faded(mirrored(in, from_local(p * 1.5 * size, centre)), visible)
end
