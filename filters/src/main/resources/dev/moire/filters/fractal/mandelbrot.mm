filter mandelbrot (point centre (-0.65, 0) "The point of the complex plane in the middle.",
                   float zoom: 0.25 - 1000 (1) "The magnification.",
                   int iterations: 1 - 2000 (100) "How long a point may take to escape.",
                   gradient colours ("#06102e", "#1f6bcb", "#edffff", "#ffaa00", "#3a0a10")
                     "The colours outside the set, from far to near.")
  "Draws the Mandelbrot set."
  c = ri:(centre + xy * 1.2 / (zoom * min(X, Y)));
  z = c;
  n = 0;
  while n < iterations && abs(z) < 16 do
    z = z * z + c;
    n = n + 1
  end;
  if n < iterations then colours(sqrt(n / iterations)) else grayColor(0) end
end
