# @tags circle packing gasket
filter apollonian (
    int count: 3 - 12 (3) "The circles of the first ring.",
    int iterations: 1 - 60 (24) "How many generations are drawn.",
    gradient colours ("#f4c04c", "#e8603c", "#a8306c", "#38489c", "#20a8b0", "#e8f4e0")
      "The colours, from large circles to small.")
  "Packs a disc with ever smaller circles that touch: an Apollonian gasket."
  # Mirrors and one inversion bring every circle back to one of the first ring or the middle one.
  half = pi / count;
  ring = sin(half) / (1 + sin(half));
  gap = heading(half) * (1 - 2 * ring) / cos(half);
  gap_radius = (1 - 2 * ring) * tan(half);
  outer = heading(half) / cos(half);
  p = rotated(to_local(xy:[0, 0]) / 0.96, -pi / 2);
  c = rgba:[0, 0, 0, 0];
  stretch = 1;
  steps = if length(p) < 1 then 0 else iterations end;
  while steps < iterations do
    p = wedge(p, count);
    inside = max(ring - length(p - xy:[1 - ring, 0]), max(1 - 2 * ring - length(p), length(p) - 1));
    if inside > 0 then
      c = colours(log(stretch) / 7 + steps / 20);
      c = darkened(c, 0.45 * exp(-4 * inside / ring));
      c = faded(c, coverage(pixel_length() / 2 - inside / stretch));
      steps = iterations
    else
      near = length(p - gap) < gap_radius;
      middle = if near then gap else outer end;
      factor = (if near then gap_radius else tan(half) end) ^ 2 / dotp(p - middle, p - middle);
      p = middle + (p - middle) * factor;
      stretch = stretch * factor;
      steps += 1
    end
  end;
  over(c, rgbColor(0.05, 0.05, 0.09))
end
