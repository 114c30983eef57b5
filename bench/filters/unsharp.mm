# An unsharp mask; at 4096 pixels across, the deviation is 2 pixels.
filter unsharp (image in, float deviation: 0-0.1 (0.001), float amount: 0-5 (1.2))
  c = in(xy);
  c + (c - gaussian_blur(in, deviation, deviation, xy)) * amount
end
