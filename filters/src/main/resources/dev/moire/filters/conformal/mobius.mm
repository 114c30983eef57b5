# @tags moebius conformal
filter mobius (
    image in,
    point source (-0.4, 0) "The fixed point that the picture flows out of.",
    point sink (0.4, 0) "The fixed point that it flows into.",
    float amount: -3 - 3 (0.5) "How far it flows.",
    float angle: -3.1416 - 3.1416 (1) "How far it circles the two points, in radians.")
  "Applies a Möbius transformation, which bends the picture but keeps every circle a circle."
  # With the two points moved to 0 and infinity, the map is one multiplication.
  near = ri:(xy - source) * exp(-ri:[amount, angle]);
  far = ri:(xy - sink);
  mirrored(in, xy:((ri:source * far - ri:sink * near) / (far - near)))
end
