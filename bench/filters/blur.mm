# A Gaussian blur; at 4096 pixels across, the deviation is 10 pixels.
filter blur (image in, float deviation: 0-0.1 (0.005))
  gaussian_blur(in, deviation, deviation, xy)
end
