# @tags loupe zoom lens
filter magnifier (
    image in,
    float zoom: 1 - 10 (2.5) "The magnification.",
    float radius: 0.05 - 2 (0.55) "The size of the lens.",
    color rim ("#ffffff") "The colour of its rim.",
    point centre (0, 0) "What is magnified.")
  "Enlarges a detail inside a round loupe."
  outside = length(to_local(centre)) - radius;
  shadow = grayaColor(0, 0.5 * exp(-max(outside, 0) * 25));
  c = mixed(coverage(outside), over(shadow, in(xy)), clamped(in, lerp(1 / zoom, centre, xy)));
  over(faded(rim, coverage(abs(outside) - 0.012)), c)
end
