# @tags fractal julia copies
filter orbit_trap (
    image in,
    point constant (-0.62, 0.42) "The c of z * z + c, which shapes the fractal.",
    float radius: 0.05 - 1 (0.42) "The size of the first copy.",
    point centre (0, 0) "The part of the picture that is copied.",
    color background ("#10141c") "The colour between the copies.")
  "Strews ever smaller round copies of the picture over a Julia set."
  z = complex_plane(xy:[0, 0], 0.95);
  c = rgba:[0, 0, 0, 0];
  steps = 0;
  while steps < 40 && c.a < 1 && abs(z) < 4 do
    p = xy:z / radius;
    if length(p) < 1 then
      c = over(c, faded(mirrored(in, from_local(p, centre)), min((1 - length(p)) * 25, 1)))
    end;
    z = z * z + ri:constant;
    steps += 1
  end;
  over(c, background)
end
