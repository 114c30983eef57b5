# @tags normalise enhance automatic contrast histogram
filter auto_levels (
    image in,
    float clip: 0 - 0.2 (0.005) "The share of the pixels that may become black, and that of white.",
    choice mode ("together", "channels") "Stretching each channel alone also removes a colour cast.")
  "Stretches the picture's tones from black to white."
  low = percentile(in, clip);
  high = percentile(in, 1 - clip);
  if mode == "together" then
    low = grayColor(min(min(low.r, low.g), low.b));
    high = grayColor(max(max(high.r, high.g), high.b))
  end;
  # A channel of one level stays as it is.
  flat = step(high - low, 0.001);
  gain = lerp(flat, 1 / max(high - low, 0.001), grayColor(1));
  c = in(xy);
  with_alpha(clamp((c - low * (1 - flat)) * gain, 0, 1), c.a)
end
