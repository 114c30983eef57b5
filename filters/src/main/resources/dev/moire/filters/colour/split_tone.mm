# @tags grade teal orange cinematic
# @srgb
filter split_tone (
    image in,
    color dark ("#007a99") "The tint of the shadows.",
    color light ("#ff9a3c") "The tint of the highlights.",
    float pivot: 0 - 1 (0.6) "The lightness at which one gives way to the other.",
    float amount: 0 - 1 (0.5) "The strength of the effect.")
  "Tints shadows and highlights differently, at the same lightness."
  c = toOKLab(in(xy));
  tint = lerp(smoothstep(pivot - 0.3, pivot + 0.3, c[0]), toOKLab(dark), toOKLab(light));
  c[1, 2] += tint[1, 2] * amount * clamp(4 * c[0] * (1 - c[0]), 0, 1);
  toRGBA(c)
end
