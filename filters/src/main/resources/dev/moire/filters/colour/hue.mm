# @tags shift rotate hsl
# @srgb
filter hue (
    image in,
    float angle: -3.1416 - 3.1416 (2) "How far round the colour wheel, in radians.")
  "Turns every hue in OKLCh, so that lightness stays as it was."
  toRGBA(toOKLCh(in(xy)) + oklch:[0, 0, angle, 0])
end
