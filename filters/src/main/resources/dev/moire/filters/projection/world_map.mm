# @tags atlas cartography 360
# @shape 2:1
filter world_map (
    image in,
    choice shape ("hammer", "sinusoidal") "An ellipse, or an onion with straight parallels.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (0) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Shows the whole of a panorama or a globe on a map that keeps areas true."
  p = span() * XY / min(X, 2 * Y) * xy:[1, 2];
  if shape == "hammer" then
    k = sqrt(max(1 - dotp(p, p) / 2, 0));
    d = bearing(2 * atan(sqrt(2) * k * p.x, 2 * k * k - 1), asin(sqrt(2) * k * p.y));
    outside = (length(p) - 1) / length(normalize(p) * xy:[0.5, 1])
  else
    latitude = clamp(p.y, -1, 1) * pi / 2;
    d = bearing(p.x * pi / cos(latitude), latitude);
    outside = max(abs(p.x) - cos(latitude), abs(p.y) - 1)
  end;
  outside = if p.x == 0 && p.y == 0 then -1 else outside end;
  faded(panorama_sample(in, camera(yaw, pitch, roll) * d), coverage(outside))
end
