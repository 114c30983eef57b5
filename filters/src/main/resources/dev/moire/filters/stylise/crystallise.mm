# @tags mosaic stained glass voronoi
filter crystallise (
    image in,
    float size: 0.01 - 0.5 (0.08) "The size of a crystal.",
    float outline: 0 - 0.5 (0) "The width of the lines between them, for stained glass.",
    color ink ("#16130f") "The colour of the lines.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Breaks the picture into irregular cells of one colour each."
  p = to_local(xy:[0, 0]) / size;
  site = nearest_site(p, seed);
  c = tile_colour(in, site, size);
  if outline > 0 then
    c = painted(c, ink, coverage((border_distance(p, site, seed) - outline / 2) * size))
  end;
  c
end
