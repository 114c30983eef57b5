# @tags escape time
filter burning_ship (
    point centre (-1.757, 0.034) "The point of the complex plane in the middle.",
    float zoom: 0.25 - 1000 (20) "The magnification.",
    int iterations: 1 - 2000 (120) "How long a point may take to escape.",
    gradient colours ("#000000", "#04020c", "#180828", "#901808", "#ff9820", "#fff4c0", "#ffffff")
      "The colours outside the set, from far to near.")
  "Draws the Burning Ship, the Mandelbrot set's cousin with absolute values."
  c = conj(complex_plane(centre, zoom));
  z = c;
  steps = 0;
  while steps < iterations && abs(z) < 16 do
    z = ri:abs(xy:z);
    z = z * z + c;
    steps += 1
  end;
  if steps < iterations then colours(escape_shade(z, steps)) else grayColor(0) end
end
