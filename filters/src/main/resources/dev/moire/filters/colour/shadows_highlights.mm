# @tags fill light recover backlight hdr
# @srgb
filter shadows_highlights (
    image in,
    float shadows: -3 - 3 (1.8) "Stops added to dark areas.",
    float highlights: -3 - 3 (-0.6) "Stops added to bright areas.",
    float radius: 0.005 - 0.5 (0.08) "The size of what counts as an area.")
  "Opens up shadows and holds back highlights, and keeps the detail in both."
  relit(in, shadows, highlights, radius)
end
