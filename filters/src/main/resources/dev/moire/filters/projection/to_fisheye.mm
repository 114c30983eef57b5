# @tags dome fulldome planetarium 360
# @shape 1:1
filter to_fisheye (
    image in,
    float fov: 0.5 - 6.2832 (3.1416) "The field of view across the circle, in radians.",
    choice lens ("equidistant", "equisolid", "stereographic")
      "How the lens spaces its rays; equisolid at the widest view is a mirror ball.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Shows a panorama as a circular fisheye lens sees it."
  p = view_disc();
  c = panorama_sample(in, camera(yaw, pitch, roll) * fisheye_direction(p, fov, lens));
  faded(c, coverage(length(p) - 1))
end
