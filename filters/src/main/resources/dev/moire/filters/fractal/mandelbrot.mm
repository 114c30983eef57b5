# @tags escape time
filter mandelbrot (
    point centre (-0.65, 0) "The point of the complex plane in the middle.",
    float zoom: 0.25 - 1000 (1) "The magnification.",
    int iterations: 1 - 2000 (150) "How long a point may take to escape.",
    gradient colours ("#040a24", "#0c2c74", "#2a7fd4", "#eaf8ff", "#ffb020", "#b02c10", "#1c0410")
      "The colours outside the set, from far to near.")
  "Draws the Mandelbrot set."
  c = complex_plane(centre, zoom / 1.2);
  z = c;
  steps = 0;
  while steps < iterations && abs(z) < 16 do
    z = z * z + c;
    steps += 1
  end;
  if steps < iterations then colours(escape_shade(z, steps)) else grayColor(0) end
end
