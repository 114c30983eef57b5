# The Mandelbrot set: a loop whose length differs from pixel to pixel.
filter mandelbrot (int steps: 1-1000 (32))
  c = ri:[x * 1.25 - 0.7, y * 1.25];
  z = ri:[0, 0];
  n = 0;
  while n < steps && abs(z) < 2 do
    z = z * z + c;
    n = n + 1
  end;
  grayColor(n / steps)
end
