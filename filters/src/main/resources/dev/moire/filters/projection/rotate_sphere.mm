# @tags reorient recentre 360
filter rotate_sphere (
    image in,
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0.6) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.",
    bool undo (0) "Turns back what the same angles did.")
  "Turns a panorama about any axis, to level its horizon or to choose its middle."
  turn = camera(yaw, pitch, roll);
  d = panorama_direction();
  panorama_sample(in, if undo then d * turn else turn * d end)
end
