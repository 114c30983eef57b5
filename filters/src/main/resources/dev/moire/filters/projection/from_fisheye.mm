# @tags defish dome 360
# @shape 2:1
filter from_fisheye (
    image in,
    float fov: 0.5 - 6.2832 (3.1416) "The field of view across the circle, in radians.",
    choice lens ("equidistant", "equisolid", "stereographic") "How the lens spaces its rays.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.",
    float radius: 0.2 - 2 (1) "The size of the circle; at 1 it touches the nearer edges.",
    point centre (0, 0) "The middle of the circle.")
  "Turns a circular fisheye photo into a panorama, transparent where the lens saw nothing."
  p = fisheye_position(panorama_direction() * camera(yaw, pitch, roll), fov, lens);
  corner = extent(in);
  c = spanned(in, (centre + p * radius * min(corner.x, corner.y)) / corner);
  faded(c, length(p) <= 1)
end
