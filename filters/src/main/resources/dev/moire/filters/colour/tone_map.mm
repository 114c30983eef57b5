# @tags hdr filmic compress
# @srgb
filter tone_map (
    image in,
    float stops: -5 - 5 (1.5) "The exposure before the curve.",
    float white: 1 - 32 (4) "The linear light that becomes white.")
  "Rolls bright light off softly with Reinhard's curve, for HDR images or a gentler exposure."
  c = in(xy);
  light = max(toLinear(c), 0) * 2 ^ stops;
  with_alpha(toSRGB(light * (1 + light / white ^ 2) / (1 + light)), c.a)
end
