# @tags symmetry reflect
filter mirror (
    image in,
    float angle: -3.1416 - 3.1416 (0) "The side that is replaced, in radians; 0 is the right.",
    point centre (0, 0) "A point on the mirror.")
  "Replaces one side of the picture with a reflection of the other."
  normal = heading(angle);
  mirrored(in, xy - normal * 2 * max(dotp(xy - centre, normal), 0))
end
