# @tags shade lift
stretched filter shrunk (stretched image in, float zoom)
  p = xy / zoom;
  faded(in(clamp(p, -0.9999997, 0.9999997)), max(abs(p.x), abs(p.y)) <= 1.000001)
end

filter drop_shadow (
    image in,
    float distance: 0 - 0.5 (0.06) "How far the shadow falls.",
    float angle: -3.1416 - 3.1416 (2.3562) "Where the light comes from, in radians.",
    float radius: 0 - 0.2 (0.04) "How soft the shadow is.",
    color colour ("#000000b0") "The colour of the shadow.",
    float zoom: 0.2 - 1 (0.8) "Shrinks the picture to make room.")
  "Puts a soft shadow under a cut-out or a whole photo."
  top = shrunk(in, zoom);
  shadow = smoothed(top, radius);
  over(top(xy), faded(colour, alpha(shadow(xy + heading(angle) * distance * half_side()))))
end
