# @tags histogram gamma stretch
filter levels (
    image in,
    float black: 0 - 1 (0.12) "The level that becomes black.",
    float white: 0 - 1 (0.85) "The level that becomes white.",
    float midtones: 0.1 - 10 (1.1) "The gamma; above 1 it brightens.",
    float output_black: 0 - 1 (0) "The darkest level of the result.",
    float output_white: 0 - 1 (1) "The brightest level of the result.")
  "Sets the black point, the white point and the midtones."
  c = in(xy);
  level = clamp((c - black) / max(white - black, 0.0001), 0, 1) ^ (1 / midtones);
  with_alpha(output_black + level * (output_white - output_black), c.a)
end
