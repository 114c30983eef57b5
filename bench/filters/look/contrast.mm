# An S-curve.
filter contrast (image in, float amount: 0-1 (0.4))
  c = in(xy);
  v = clamp(c, rgba:[0, 0, 0, 0], rgba:[1, 1, 1, 1]);
  curved = lerp(amount, v, v * v * (grayaColor(3, 3) - v * 2));
  rgbaColor(red(curved), green(curved), blue(curved), alpha(c))
end
