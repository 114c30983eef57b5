# @tags vivid colourful desaturate
# @srgb
filter saturation (
    image in,
    float amount: -1 - 2 (0.7) "-1 is grey, 0 changes nothing, and 1 doubles the chroma.",
    choice mode ("even", "vibrance") "Vibrance spares the colours that are strong already.")
  "Makes colours stronger or weaker at the same lightness."
  saturated(in(xy), amount, sparing := mode == "vibrance")
end
