filter tinted (image in, color tint, curve tone, gradient ramp, bool swap, int steps: 1-9 (2))
  c = in(xy);
  if swap then c = rgbColor(blue(c), green(c), red(c)) end;
  lerp(1 / steps, c * tint, ramp(tone(gray(c))))
end
