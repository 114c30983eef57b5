# @tags escape time
filter julia (
    point constant (-0.79, 0.15) "The c of z * z + c, which shapes the fractal.",
    point centre (0, 0) "The point of the complex plane in the middle.",
    float zoom: 0.25 - 1000 (1) "The magnification.",
    int iterations: 1 - 2000 (300) "How long a point may take to escape.",
    gradient colours ("#08041c", "#1c0c44", "#4c1470", "#b02868", "#f47838", "#ffe8a0", "#187888")
      "The colours outside the set, from far to near.")
  "Draws a Julia set."
  z = complex_plane(centre, zoom / 1.05);
  steps = 0;
  while steps < iterations && abs(z) < 16 do
    z = z * z + ri:constant;
    steps += 1
  end;
  if steps < iterations then colours(escape_shade(z, steps)) else grayColor(0) end
end
