# @tags stone veins texture
filter marble (
    float size: 0.1 - 4 (1) "The distance between veins.",
    float amount: 0 - 3 (0.8) "How much they wander.",
    float angle: -3.1416 - 3.1416 (0.7) "Their direction, in radians.",
    gradient colours ("#39424c", "#a9a49a", "#dcdad6", "#efeeec", "#fbfaf8") "From vein to stone.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws veined marble."
  p = rotated(to_local(xy:[0, 0]), -angle) / size;
  wander = fractal_noise(p * 0.8, 8, seed) * amount;
  bold = abs(sin(pi * (p.y + 0.7 * wander)));
  fine = abs(sin(pi * (2 * p.x + 1.3 * p.y - 1.6 * wander)));
  colours(bold ^ 0.45 * (0.65 + 0.35 * fine ^ 0.3))
end
