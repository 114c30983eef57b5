# The mean of 5x5 samples, which fall between pixels.
filter soften (image in, float spacing: 0-0.02 (0.0012))
  total = rgba:[0, 0, 0, 0];
  for j = -2 .. 2 do
    for i = -2 .. 2 do
      total = total + in(xy + xy:[i, j] * spacing)
    end
  end;
  total / 25
end
