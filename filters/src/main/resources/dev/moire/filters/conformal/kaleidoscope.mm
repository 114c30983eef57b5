# @tags mandala symmetry mirrors
filter kaleidoscope (
    image in,
    int count: 1 - 24 (6) "The number of mirrors.",
    float angle: -3.1416 - 3.1416 (0.3) "Turns the picture under the mirrors, in radians.",
    float zoom: 0.2 - 5 (1) "The magnification.",
    point centre (0, 0) "The part of the picture where the mirrors meet.")
  "Reflects one wedge of the picture all the way round. Loops in time."
  p = wedge(rotated(to_local(xy:[0, 0]), -pi / 2), count);
  mirrored(in, from_local(rotated(p, angle + 2 * pi * t) / zoom, centre))
end
