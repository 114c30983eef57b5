# @tags trim cut frame resize
# @crop left top width height
filter crop (
    stretched image in,
    float left: 0 - 1 (0) "Where the part starts, as a share of the picture's width.",
    float top: 0 - 1 (0) "Where it starts, as a share of the height, from the top.",
    float width: 0.01 - 1 (1) "Its share of the picture's width, as far as the picture goes.",
    float height: 0.01 - 1 (1) "Its share of the picture's height, as far as the picture goes.")
  "Keeps a part of the picture, in whole pixels. On a canvas of another size, the part covers it."
  size = pixelSize(in);
  first = clamp(floor(xy:[left, top] * size + 0.5), 0, size - 1);
  part = clamp(floor(xy:[width, height] * size + 0.5), 1, size - first);
  scales = part / canvas_size();
  offset = xy / XY * xy:[1, -1] * (canvas_size() - 1) / 2 * min(scales.x, scales.y);
  place = first + clamp((part - 1) / 2 + offset, 0, part - 1);
  in(clamp(2 * place / (size - 1) - 1, -1, 1) * xy:[1, -1])
end
