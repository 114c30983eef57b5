# @tags conformal analytic warp
filter complex_map (
    image in,
    choice formula ("square", "cube", "sine", "tangent", "exponential", "joukowski")
      "The function that says where each point comes from.",
    float zoom: 0.2 - 5 (1) "The magnification.",
    point centre (0, 0) "Where 0 is.")
  "Bends the picture through a complex function, which keeps all its angles."
  z = ri:to_local(centre) / zoom;
  w = z * z;
  if formula == "cube" then w = w * z end;
  if formula == "sine" then w = sin(z * 2) end;
  if formula == "tangent" then w = tan(z * 2) end;
  if formula == "exponential" then w = exp(z * ri:[0, -2]) / 2 end;
  if formula == "joukowski" then w = z + 0.25 / z end;
  mirrored(in, from_local(w, xy:[0, 0]))
end
