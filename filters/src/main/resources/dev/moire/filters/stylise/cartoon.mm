filter cartoon (
    image in,
    int count: 2 - 16 (7) "The steps of lightness.",
    float width: 0.002 - 0.05 (0.008) "The width of the outlines.",
    float outline: 0 - 1 (0.85) "How dark they are.")
  "Gives the picture flat, bright colours and inked outlines."
  fine = blurred(in, width);
  c = toOKLab(fine);
  level = c[0] * count;
  c[0] = (floor(level) + smoothstep(0.4, 0.6, fract(level))) / count;
  c[1, 2] = c[1, 2] * 1.4;
  valley = gray(blurred(in, 1.8 * width)) - gray(fine);
  with_alpha(toRGBA(c) * (1 - outline * smoothstep(0.008, 0.02, valley)), alpha(in(xy)))
end
