# The image as a disc with a radius of 906 pixels, its top edge in the middle and its seam above.
pixel filter disc (stretched image in)
  size = xy:pixelSize(in);
  in(xy:[atan(x, -y) / pi, 1 - 2 * r / 906] * size / (size - 1))
end
