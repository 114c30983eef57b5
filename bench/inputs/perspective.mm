# The image as a floor that fills the bottom edge and a tenth of the top edge.
pixel filter floor (stretched image in)
  down = 0.5 - y / H;
  width = 0.1 + 0.9 * down;
  size = xy:pixelSize(in);
  in(xy:[x / W / width, 0.5 - down / width] * 2 * size / (size - 1))
end
