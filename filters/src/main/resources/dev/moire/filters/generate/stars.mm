# @tags space galaxy starfield
filter stars (
    float size: 0.02 - 1 (0.3) "The distance between bright stars.",
    float nebula: 0 - 2 (0.7) "The brightness of the gas between them.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws a night sky."
  p = to_local(xy:[0, 0]);
  gas = exp(1.6 * noise_vector(p * 0.6, 6, seed) - 2) * nebula;
  light = rgbColor(0.5, 0.06, 0.3) * gas[0] ^ 2 + rgbColor(0.04, 0.2, 0.6) * gas[1] ^ 2;
  for layer = 1 .. 4 do
    q = rotated(p, layer) * layer / size;
    kind = scatter(floor(q), seed + layer + 4);
    away = length(q - cell_site(floor(q), seed + layer));
    glow = kind[0] ^ 3 * 0.001 / (away ^ 2 + 0.0002) * (1 - smoothstep(0, 0.1, away));
    light += lerp(kind[1], rgbColor(1, 0.75, 0.5), rgbColor(0.6, 0.75, 1)) * glow
  end;
  with_alpha(toSRGB(min(light, 1)), 1)
end
