# @tags timber grain texture
filter wood (
    float size: 0.02 - 0.5 (0.07) "The distance between growth rings.",
    float amount: 0 - 3 (1) "How much they wander.",
    float angle: -3.1416 - 3.1416 (0) "The direction of the grain, in radians.",
    gradient colours ("#e0b078", "#cb9256", "#a96c38", "#683a1a") "From early wood to late.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws a sawn plank."
  p = rotated(to_local(xy:[0, 0]), -angle) / size;
  # The plank cuts the trunk's cylinders at a slight slant.
  wander = fractal_noise(p * xy:[0.025, 0.12], 4, seed) * amount;
  ring = length([p.y + 2, 5 + 0.13 * p.x]) + wander;
  late = fract(ring) ^ 2 * (1 - smoothstep(0.85, 1, fract(ring)));
  colours(0.2 + 0.8 * late + 0.16 * fractal_noise(p * xy:[0.2, 5], 3, seed + 1))
end
