# @tags straighten tilt 360
filter level_horizon (
    image in,
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.")
  "Levels a panorama that was shot askew. What is left at 0 changes nothing."
  panorama_sample(in, camera(yaw, pitch, roll) * panorama_direction())
end
