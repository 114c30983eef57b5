# The twirl as ImageMagick's -swirl places it: half a pixel further right and down, and half a
# pixel larger.
stretched filter swirl (stretched image in, float angle: -10-10 (4))
  size = xy:pixelSize(in);
  scale = (size - 1) / size;
  shift = xy:[-1, 1] / size;
  p = toRA(xy * scale + shift);
  turned = toXY(ra:[p[0], p[1] + angle * max(1 - p[0], 0) ^ 2]);
  in((turned - shift) / scale)
end
