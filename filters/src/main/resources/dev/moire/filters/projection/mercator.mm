# @tags map cylindrical 360
filter mercator (
    image in,
    float fov: 0.5 - 12.6 (6.283185) "The longitudes across the width, in radians.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Unrolls a panorama as Mercator's map does, with small shapes true all the way to the poles."
  p = view_plane() * fov / 2;
  panorama_sample(in, camera(yaw, pitch, roll) * bearing(p.x, atan(sinh(p.y))))
end
