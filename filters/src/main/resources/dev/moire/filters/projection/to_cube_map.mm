# @tags skybox cubemap 360
# @shape layout 3:2 6:1 4:3
filter to_cube_map (
    image in,
    choice layout ("grid", "strip", "cross") "For square faces, make the canvas 3:2, 6:1 or 4:3.")
  "Cuts a panorama into the faces of a cube: right, left, up, down, front and back."
  p = (span() * xy:[1, -1] + 1) / 2 * cube_grid(layout);
  q = fract(p) * 2 - 1;
  d = v3:[0, 0, 0];
  for face = 0 .. 5 do
    if length(cube_cell(face, layout) - floor(p)) == 0 then
      d = cube_camera(face) * v3:[q.x, -q.y, 1]
    end
  end;
  faded(panorama_sample(in, d), abs(d) > 0)
end
