# @tags recolour swap change
# @srgb
filter replace_colour (
    image in,
    color key ("#5a8cd0") "The colour that is replaced.",
    color replacement ("#d0609a") "What it becomes.",
    float tolerance: 0.01 - 1 (0.3) "How far a colour may be from the key.")
  "Changes one colour into another, and keeps its light and shade."
  c = toOKLab(in(xy));
  old = toOKLab(key);
  apart = length((c - old) * oklab:[0.5, 3, 3, 0]);
  shift = (toOKLab(replacement) - old) * oklab:[1, 1, 1, 0];
  toRGBA(c + shift * (1 - smoothstep(0.3 * tolerance, 1.3 * tolerance, apart)))
end
