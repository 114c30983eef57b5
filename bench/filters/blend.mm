# Two images: the upper one shines on the lower one as a soft light.
filter blend (image lower, image upper, float opacity: 0-1 (0.8))
  p = lower(xy);
  q = upper(xy);
  soft = p * p + p * q * (grayColor(1) - p) * 2;
  lerp(opacity, p, soft)
end
