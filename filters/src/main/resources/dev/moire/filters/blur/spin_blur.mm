# @tags radial rotation circular
filter spin_blur (
    image in,
    float angle: 0 - 3.1416 (0.18) "The length of an arc, in radians.",
    point centre (0, 0) "The spot that stays sharp.",
    int samples: 4 - 256 (32) "More samples are smoother and slower.")
  "Smears the picture round a point."
  step = angle / samples;
  p = rotated(xy - centre, rand(0, 1) * step - angle / 2);
  total = rgba:[0, 0, 0, 0];
  for i = 1 .. samples do
    total += weighted(continued(in, centre + p));
    p = rotated(p, step)
  end;
  unweighted(total / samples)
end
