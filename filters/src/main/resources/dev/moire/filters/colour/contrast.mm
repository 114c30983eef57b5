# @tags punch flat sigmoid
filter contrast (
    image in,
    float amount: -1 - 1 (0.5) "Above 0 adds contrast, below takes it away.",
    float pivot: 0.05 - 0.95 (0.5) "The level that stays as it is.")
  "Changes contrast along an S-shaped curve, which clips nothing."
  contrasted(in(xy), amount, pivot)
end
