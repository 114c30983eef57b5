# @tags binary black and white stencil
filter threshold (
    image in,
    float level: 0 - 1 (0.45) "The brightness that divides black from white.",
    float softness: 0 - 1 (0.03) "The range of brightness that becomes grey.")
  "Turns the picture into pure black and white."
  c = in(xy);
  grayaColor(clamp(0.5 + (gray(c) - level) / max(softness, 0.00001), 0, 1), c.a)
end
