# @tags glow halo shine
# @srgb
stretched filter bright_light (stretched image in, float level)
  c = in(xy);
  toLinear(c) * highlight(c, level)
end

filter bloom (
    image in,
    float amount: 0 - 4 (1.6) "The strength of the glow.",
    float radius: 0.005 - 0.5 (0.08) "How far it spreads.",
    float level: 0 - 1 (0.65) "The brightness from which things glow.")
  "Makes bright areas glow."
  glow = smoothed(bright_light(in, level), radius);
  toSRGB(screened(toLinear(in(xy)), 1 - exp(-glow(xy) * amount)))
end
