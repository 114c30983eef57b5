# @tags warm cool kelvin temperature
# @srgb
filter white_balance (
    image in,
    float temperature: -1 - 1 (0.4) "Above 0 is warmer, below is cooler.",
    float tint: -1 - 1 (0) "Above 0 is more magenta, below is greener.",
    color neutral ("#808080") "A colour in the picture that should be grey.")
  "Removes or adds a colour cast, in linear light and at the same brightness."
  cast = max(toLinear(neutral), 0.001);
  exposed(in(xy), tinting(temperature, tint) * luminance(cast) / cast)
end
