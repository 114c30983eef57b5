# A point operation: one load and one store a pixel.
filter invert (image in)
  c = in(xy);
  rgbaColor(1 - red(c), 1 - green(c), 1 - blue(c), alpha(c))
end
