# @tags rotate scale move translate affine
filter transform (
    image in,
    float angle: -3.1416 - 3.1416 (0.3) "Turns the picture anticlockwise, in radians.",
    float zoom: 0.1 - 10 (0.7) "The magnification.",
    float shear: -2 - 2 (0) "Leans the picture to the right.",
    point centre (0, 0) "Where the picture's middle goes.")
  "Turns, scales, leans and moves the picture."
  p = rotated(xy - centre, -angle) / zoom;
  in(p - xy:[shear * p.y, 0])
end
