# @tags basins roots
filter newton (
    int count: 3 - 12 (5) "The number of roots.",
    point centre (0, 0) "The point of the complex plane in the middle.",
    float zoom: 0.25 - 1000 (1) "The magnification.",
    int iterations: 1 - 200 (60) "How long a point may take to settle.")
  "Colours each point by the root of unity that Newton's method finds from it."
  z = complex_plane(centre, zoom);
  steps = 0;
  do
    power = z;
    for i = 3 .. count do power = power * z end;
    step = (z - 1 / power) / count;
    z = z - step;
    steps += 1
  while steps < iterations && abs(step) > 0.001 end;
  smooth = steps - log(max(log(abs(step) + 1e-12) / log(0.001), 1)) / log(2);
  light = exp(-smooth / (4 * count));
  c = toRGBA(oklch:[0.15 + 0.8 * light, 0.15 * sqrt(light), arg(z) + 0.6, 1]);
  if abs(step) <= 0.001 then c else grayColor(0) end
end
