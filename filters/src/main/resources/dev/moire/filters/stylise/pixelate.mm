# @tags mosaic censor blocks
filter pixelate (
    image in,
    float size: 0.005 - 0.5 (0.07) "The width of a tile.",
    choice shape ("square", "hexagon", "dot") "The shape of a tile.")
  "Rebuilds the picture from large tiles of one colour each."
  p = to_local(xy:[0, 0]) / size;
  middle = if shape == "square" then floor(p) + 0.5 else hexagon_centre(p) end;
  c = tile_colour(in, middle, size);
  if shape == "dot" then darkened(c, coverage((0.46 - length(p - middle)) * size)) else c end
end
