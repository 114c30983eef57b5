# Moves each colour away from its grey.
filter saturation (image in, float amount: 0-2 (1.25))
  c = in(xy);
  vivid = lerp(amount, grayColor(gray(c)), c);
  rgbaColor(red(vivid), green(vivid), blue(vivid), alpha(c))
end
