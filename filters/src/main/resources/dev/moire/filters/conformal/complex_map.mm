filter complex_map (
    image in,
    choice formula ("square", "cube", "sine", "tangent", "exponential", "joukowski")
      "The function that says where each point comes from.",
    float zoom: 0.2 - 5 (1) "The magnification.",
    point centre (0, 0) "Where 0 is.")
  "Bends the picture through a complex function, which keeps all its angles."
  z = ri:to_local(centre) / zoom;
  w = z * z;
  if formula == 1 then w = w * z end;
  if formula == 2 then w = sin(z * 2) end;
  if formula == 3 then w = tan(z * 2) end;
  if formula == 4 then w = exp(z * ri:[0, -2]) / 2 end;
  if formula == 5 then w = z + 0.25 / z end;
  mirrored(in, from_local(w, xy:[0, 0]))
end
