# @tags earth planet sphere
# @srgb
# @shape 1:1
filter globe (
    image in,
    float radius: 0.1 - 2 (0.95) "The size of the ball.",
    float shading: 0 - 1 (0.7) "How dark the side away from the light is.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Wraps a map or a panorama round a ball. Loops in time."
  p = view_disc() / radius;
  d = v3:[p.x, p.y, sqrt(max(1 - dotp(p, p), 0))];
  c = panorama_sample(in, camera(yaw - 2 * pi * t, pitch, roll) * d);
  light = lerp(shading, 1, 1.3 * max(dotp(d, v3:[-0.48, 0.48, 0.73]), 0));
  faded(exposed(c, light), coverage((length(p) - 1) * radius))
end
