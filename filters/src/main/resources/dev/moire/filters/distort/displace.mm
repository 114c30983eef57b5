# @tags displacement warp bump
filter displace (
    image in,
    image map "The picture that says how far to push.",
    float amount: -0.5 - 0.5 (0.15) "How far white pushes; mid grey pushes nothing.",
    choice mode ("channels", "brightness")
      "Red pushes right and green up, or brightness pushes along the angle.",
    float angle: -3.1416 - 3.1416 (0) "Turns the push anticlockwise, in radians.")
  "Pushes each pixel by the colour of another picture."
  c = as_layer(map);
  push = if mode == "channels" then xy:c[0, 1] * 2 - 1 else xy:[gray(c) * 2 - 1, 0] end;
  mirrored(in, xy - rotated(push, angle) * c.a * amount * half_side())
end
