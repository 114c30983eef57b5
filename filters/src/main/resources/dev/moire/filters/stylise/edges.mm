# @tags sobel detect outline
filter edges (
    image in,
    float amount: 0 - 20 (5) "The strength of the lines.",
    float width: 0 - 0.05 (0.006) "The width of the lines.",
    choice style ("neon", "chalk", "ink") "Coloured or white on black, or black on white.")
  "Draws the outlines in the picture."
  c = in(xy);
  line = smoothstep(0, 1, length(edge_strength(in, width)) * amount);
  vivid = c / max(max(c.r, c.g), max(c.b, 0.01));
  plain = grayColor(if style == "chalk" then line else 1 - line end);
  with_alpha(if style == "neon" then vivid * vivid * line else plain end, c.a)
end
