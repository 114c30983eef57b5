# @tags flat view gnomonic reframe 360
# @shape 3:2
filter rectilinear (
    image in,
    float fov: 0.1 - 3 (1.75) "The field of view across the width, in radians.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Takes an ordinary photo out of a panorama, with straight lines straight."
  p = view_plane() * tan(fov / 2);
  panorama_sample(in, camera(yaw, pitch, roll) * v3:[p.x, p.y, 1])
end
