filter contrast (
    image in,
    float amount: -1 - 1 (0.5) "Above 0 adds contrast, below takes it away.",
    float pivot: 0.05 - 0.95 (0.5) "The level that stays as it is.")
  "Changes contrast along an S-shaped curve, which clips nothing."
  c = in(xy);
  level = clamp(c, 0, 1);
  steepness = 3 ^ amount;
  bright = pivot * (level / pivot) ^ steepness;
  dark = (1 - pivot) * ((1 - level) / (1 - pivot)) ^ steepness;
  with_alpha(bright / (bright + dark), alpha(c))
end
