# @tags psychedelic demo
filter plasma (
    float size: 0.1 - 4 (1.3) "The size of the swirls.",
    float amount: 0 - 3 (0.8) "How much they are stirred.",
    gradient colours ("#12083c", "#5a189a", "#e0347c", "#ff9e3c", "#fff4c8") "The colours.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws flowing bands of colour, from noise that is stirred by noise. Loops in time."
  p = to_local(xy:[0, 0]) / size;
  p += rotated(noise_vector(p, 2, seed), 2 * pi * t) * amount / 2;
  colours(0.5 + 0.5 * sin(3 * fractal_noise(p * 0.7, 2, seed + 1)))
end
