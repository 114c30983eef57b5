# Darkens the corners.
filter vignette (image in, float amount: 0-1 (0.3))
  light = 1 - amount * (x * x + y * y);
  in(xy) * rgba:[light, light, light, 1]
end
