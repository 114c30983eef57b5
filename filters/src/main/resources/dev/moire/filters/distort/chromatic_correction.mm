# @tags aberration fringe ca
filter chromatic_correction (
    image in,
    float red_cyan: -0.05 - 0.05 (0.015) "How much larger the red channel is made.",
    float blue_yellow: -0.05 - 0.05 (-0.015) "How much larger the blue channel is made.",
    point centre (0, 0) "The axis of the lens.")
  "Removes, or adds, the coloured fringes that a lens leaves towards the corners."
  recombined(clamped(in, centre + (xy - centre) / (1 + red_cyan)),
             in(xy),
             clamped(in, centre + (xy - centre) / (1 + blue_yellow)))
end
