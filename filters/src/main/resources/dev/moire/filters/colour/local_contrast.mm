# @tags clarity structure dehaze
filter local_contrast (
    image in,
    float amount: -1 - 4 (1.5) "Above 0 brings out shapes and textures, below softens them.",
    float radius: 0.005 - 0.5 (0.1) "The size of the shapes.")
  "Adds contrast within each area, but little at hard edges and near black and white."
  c = in(xy);
  level = clamp(gray(c), 0, 1);
  detail = gray(c) - gray(blurred(in, radius));
  with_alpha(c + amount * detail / (1 + 6 * abs(detail)) * 4 * level * (1 - level), c.a)
end
