# @tags wide angle 360
# @shape 3:2
filter stereographic (
    image in,
    float fov: 0.2 - 6 (4.2) "The field of view across the width, in radians.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Shows a very wide view of a panorama in which small shapes stay true."
  d = stereographic_direction(view_plane() * tan(fov / 4));
  panorama_sample(in, camera(yaw, pitch, roll) * d)
end
