# @tags symmetry tessellation repeat
filter wallpaper (
    image in,
    choice group ("p6m", "p3m1", "p31m", "p4m", "p4g", "pmm", "p6", "p3", "p4", "p2")
      "The symmetry, by its crystallographic name; the last four turn but do not mirror.",
    float size: 0.1 - 3 (0.9) "The distance between repeats.",
    float zoom: 0.2 - 5 (0.45) "The magnification of the picture in a repeat.",
    float angle: -3.1416 - 3.1416 (0.5) "Turns the picture under the pattern, in radians.",
    point centre (0, 0) "The part of the picture that is repeated.")
  "Repeats a piece of the picture with the symmetry of a wallpaper group. Loops in time."
  order = [6, 3, 3, 4, 4, 2, 6, 3, 4, 2][group];
  p = to_local(xy:[0, 0]) / size;
  p = p - if order % 3 == 0 then hexagon_centre(p) else round(p) end;
  if group == "p3m1" then p = p[1, 0] end;
  if group == "p4g" || group >= 6 then
    sector = 2 * pi / order;
    p = rotated(p, -floor(atan(p.y, p.x) / sector) * sector)
  else
    p = wedge(p, order)
  end;
  if group == "p4g" && p.x + p.y > 0.5 then p = 0.5 - p[1, 0] end;
  mirrored(in, from_local(rotated(p, angle + 2 * pi * t) * size / zoom, centre))
end
