# @tags skybox cubemap 360
# @shape 2:1
function on_face(q, inside)
  "Keeps a position, and the footprint around it, off the face that the layout puts next to this one."
  # A staircase has no slope, so leaning on one narrows the footprint and leaves the position.
  kept = clamp(q, -inside, inside);
  stairs = floor(kept * 8388608) / 8388608;
  stairs + (kept - stairs) * clamp((inside - abs(kept)) * canvas_size()[0] / (4 * pi), 0, 1)
end

filter from_cube_map (
    image in,
    choice layout ("grid", "strip", "cross") "How the faces lie, as in to_cube_map.")
  "Joins the faces of a cube into a panorama. Make the canvas 2:1."
  grid = cube_grid(layout);
  # Half a pixel short of the next face.
  inside = 1 - grid / pixelSize(in);
  d = panorama_direction();
  nearest = 0;
  p = xy:[0, 0];
  for face = 0 .. 5 do
    q = d * cube_camera(face);
    if q.z > nearest then
      nearest = q.z;
      p = cube_cell(face, layout) + (on_face(xy:[q.x, -q.y] / q.z, inside) + 1) / 2
    end
  end;
  spanned(in, (p / grid * 2 - 1) * xy:[1, -1])
end
