# @tags brightness lighten ev
# @srgb
filter exposure (
    image in,
    float stops: -5 - 5 (0.8) "Each stop doubles the light.")
  "Brightens or darkens as a longer or shorter exposure would, in linear light."
  exposed(in(xy), 2 ^ stops)
end
