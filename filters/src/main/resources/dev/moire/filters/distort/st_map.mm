# @tags uv remap nuke undistort
filter st_map (
    image in,
    image map "Red says how far from the left each pixel is taken, and green how far from the bottom.")
  "Warps the picture by an ST map, as compositing programs and lens tools write them."
  c = as_layer(map);
  faded(spanned(in, xy:c[0, 1] * 2 - 1), c.a)
end
