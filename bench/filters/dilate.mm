# The greatest value of each channel among 7x7 pixels.
filter dilate (image in, int radius: 0-10 (3))
  d = WH / (xy:pixelSize(in) - 1);
  most = rgba:[0, 0, 0, 0];
  for j = -radius .. radius do
    for i = -radius .. radius do
      most = max(most, in(xy + d * xy:[i, j]))
    end
  end;
  most
end
