# @tags sky perlin noise
filter clouds (
    float size: 0.1 - 4 (0.65) "The size of a cloud.",
    float cover: 0 - 1 (0.5) "How much of the sky is cloudy.",
    int octaves: 1 - 10 (7) "Layers of ever finer detail.",
    color background ("#3778cc") "The colour of the sky.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws sunlit clouds."
  p = to_local(xy:[0, 0]) * xy:[0.75, 1.1] / size;
  density = fractal_noise(p, octaves, seed) + 2.4 * (cover - 0.5);
  sunward = fractal_noise(p + xy:[-0.04, 0.08], min(octaves, 4), seed) + 2.4 * (cover - 0.5);
  cloud = lerp(smoothstep(0, 1.2, sunward), grayColor(1), rgbColor(0.62, 0.67, 0.77));
  sky = screened(background, grayColor(0.15 - 0.15 * y / Y));
  over(faded(cloud, smoothstep(-0.15, 0.55, density)), sky)
end
