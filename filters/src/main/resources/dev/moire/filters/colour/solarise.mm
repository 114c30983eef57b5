# @tags sabattier darkroom
filter solarise (
    image in,
    float level: 0.05 - 0.95 (0.5) "The level above which tones are reversed.")
  "Reverses the highlights, as a flash of light in the darkroom does."
  c = in(xy);
  with_alpha(min(c / level, (1 - c) / (1 - level)), c.a)
end
