# @tags gradient background linear radial
filter ramp (
    gradient colours ("#1a1040", "#b5367a", "#ff8a4c", "#ffe9a8") "The colours.",
    choice shape ("linear", "radial", "conic") "How they are laid out.",
    float angle: -3.1416 - 3.1416 (-1.2) "The way they run, in radians.",
    point centre (0, 0) "The middle of the gradient.")
  "Fills the canvas with a gradient."
  p = rotated(xy - centre, -angle);
  colours([0.5 + p.x / (2 * reach(heading(angle))),
           length(p) / length(XY),
           fract(atan(p.y, p.x) / (2 * pi))][shape])
end
