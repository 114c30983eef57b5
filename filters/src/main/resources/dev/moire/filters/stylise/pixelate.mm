filter pixelate (
    image in,
    float size: 0.005 - 0.5 (0.07) "The width of a tile.",
    choice shape ("square", "hexagon", "dot") "The shape of a tile.")
  "Rebuilds the picture from large tiles of one colour each."
  p = to_local(xy:[0, 0]) / size;
  middle = if shape == 0 then floor(p) + 0.5 else hexagon_centre(p) end;
  total = rgba:[0, 0, 0, 0];
  for i = 0 .. 7 do
    spot = (middle + sunflower(i, 8) / 2) * size;
    total = total + weighted(clamped(in, from_local(spot, xy:[0, 0])))
  end;
  c = unweighted(total / 8);
  if shape == 2 then painted(c, grayColor(0), coverage((0.46 - length(p - middle)) * size)) else c end
end
