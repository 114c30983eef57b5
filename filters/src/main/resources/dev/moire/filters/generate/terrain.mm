# @tags landscape heightmap relief
filter terrain (
    float size: 0.1 - 4 (1.2) "The size of an island.",
    float level: -1 - 1 (0) "The height of the sea.",
    gradient colours ("#0a2450", "#103c78", "#1a64a0", "#58b8c8", "#e4d8a0", "#4c9040", "#2c6430",
                      "#857058", "#ffffff")
      "From the deep sea to the peaks.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws a shaded map of islands."
  p = to_local(xy:[0, 0]) / size;
  height = fractal_noise(p, 8, seed) - level;
  slope = height - (fractal_noise(p + xy:[-0.004, 0.004], 8, seed) - level);
  exposed(colours(0.45 + 0.5 * height), exp(25 * slope * smoothstep(0, 0.4, height)))
end
