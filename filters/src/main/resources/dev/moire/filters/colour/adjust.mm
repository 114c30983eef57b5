# @tags develop basic edit brightness
# @srgb
filter adjust (
    image in,
    float stops: -5 - 5 (0) "The exposure: each stop doubles the light.",
    float contrast: -1 - 1 (0) "Above 0 adds contrast, below takes it away.",
    float shadows: -3 - 3 (0) "Stops added to dark areas.",
    float highlights: -3 - 3 (0) "Stops added to bright areas.",
    float temperature: -1 - 1 (0) "Above 0 is warmer, below is cooler.",
    float tint: -1 - 1 (0) "Above 0 is more magenta, below is greener.",
    float saturation: -1 - 2 (0) "-1 is grey, and 1 doubles the chroma.",
    float vibrance: -1 - 2 (0) "Saturation that spares the colours that are strong already.")
  "Makes the everyday corrections of a photo. What is left at 0 changes nothing."
  c = if shadows != 0 || highlights != 0 then relit(in, shadows, highlights, 0.08) else in(xy) end;
  if stops != 0 || temperature != 0 || tint != 0 then
    c = exposed(c, 2 ^ stops * tinting(temperature, tint))
  end;
  if contrast != 0 then c = contrasted(c, contrast, pivot := 0.5) end;
  if vibrance != 0 then c = saturated(c, vibrance, sparing := 1) end;
  if saturation != 0 then c = saturated(c, saturation, sparing := 0) end;
  c
end
