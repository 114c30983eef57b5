# Exposure and gamma.
filter tone (image in, float gain: 0-4 (1.1), float power: 0.1-3 (0.85))
  c = in(xy);
  rgbaColor((red(c) * gain) ^ power, (green(c) * gain) ^ power, (blue(c) * gain) ^ power, alpha(c))
end
