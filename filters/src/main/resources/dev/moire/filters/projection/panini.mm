# @tags pannini wide angle 360
filter panini (
    image in,
    float fov: 0.2 - 4.2 (2.8) "The field of view across the width, in radians.",
    float compression: 0 - 1 (1) "Squeezes the sides; 0 is a rectilinear view.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Shows a wide view of a panorama that keeps verticals, and lines through the middle, straight."
  # A cylinder, seen from a point that lies compression radii behind its axis.
  p = view_plane() * sin(fov / 2) / max(compression + cos(fov / 2), 0.05);
  longitude = atan(p.x) + asin(compression * p.x / sqrt(1 + p.x * p.x));
  d = v3:[sin(longitude), p.y * (compression + cos(longitude)), cos(longitude)];
  panorama_sample(in, camera(yaw, pitch, roll) * d)
end
