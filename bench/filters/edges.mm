# Sobel's 3x3 edge filter: the length of the gradient of brightness.
filter edges (image in, float gain: 0-4 (0.5))
  d = WH / (xy:pixelSize(in) - 1);
  nw = gray(in(xy + d * xy:[-1, 1]));
  n = gray(in(xy + d * xy:[0, 1]));
  ne = gray(in(xy + d * xy:[1, 1]));
  w = gray(in(xy + d * xy:[-1, 0]));
  east = gray(in(xy + d * xy:[1, 0]));
  sw = gray(in(xy + d * xy:[-1, -1]));
  s = gray(in(xy + d * xy:[0, -1]));
  se = gray(in(xy + d * xy:[1, -1]));
  across = ne + 2 * east + se - nw - 2 * w - sw;
  up = nw + 2 * n + ne - sw - 2 * s - se;
  grayColor(sqrt(across * across + up * up) * gain)
end
