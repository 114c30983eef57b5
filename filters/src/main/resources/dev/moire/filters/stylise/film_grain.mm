filter film_grain (
    image in,
    float amount: 0 - 1 (0.2) "The strength of the grain.",
    float size: 0.001 - 0.05 (0.008) "The size of a grain.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Adds the grain of fast film, most of all in the midtones, and anew in each frame."
  c = in(xy);
  grain = fractal_noise(to_local(xy:[0, 0]) / size, 2, seed + frame);
  level = clamp(gray(c), 0, 1);
  with_alpha(c + grain * amount * sqrt(level * (1 - level)), alpha(c))
end
