# @tags frosted reeded shower
# @srgb
filter textured_glass (
    image in,
    choice pattern ("reeded", "blocks", "hammered", "frosted") "The surface of the glass.",
    float size: 0.01 - 0.6 (0.12) "The width of a reed, a block or a dent.",
    float amount: 0 - 4 (1.5) "How strongly the glass bends light.",
    float angle: -3.1416 - 3.1416 (0) "Turns the pattern anticlockwise, in radians.")
  "Shows the picture through a pane of patterned glass."
  p = rotated(to_local(xy:[0, 0]), -angle) / size;
  slope = fract(p) - 0.5;
  if pattern == "reeded" then slope.y = 0 end;
  if pattern == "hammered" then slope = p - nearest_site(p, 0) end;
  if pattern == "frosted" then slope = noise_vector(p * 8, 2, 0) / 6 end;
  bend = rotated(slope * (0.6 + 2 * slope * slope), angle) * amount * size;
  c = mirrored(in, xy + bend * half_side());
  exposed(c, 1 + 0.3 * min(amount, 1) * (slope.y - slope.x))
end
