# @tags lego studs mosaic
filter toy_bricks (
    image in,
    float size: 0.02 - 0.5 (0.1) "The side of a brick.")
  "Builds the picture from studded plastic bricks."
  p = to_local(xy:[0, 0]) / size;
  c = tile_colour(in, floor(p) + 0.5, size);
  q = fract(p) - 0.5;
  stud = coverage((length(q) - 0.3) * size);
  shadow = (1 - stud) * (1 - smoothstep(0.24, 0.4, length(q - xy:[0.05, -0.07])));
  rim = stud * smoothstep(0.2, 0.3, length(q)) * dotp(normalize(q), xy:[-0.6, 0.8]);
  bevel = sign(q) * smoothstep(0.41, 0.5, abs(q));
  light = 0.3 * rim + 0.1 * (bevel[1] - bevel[0]);
  with_alpha(c * (1 - 0.45 * shadow - 0.2 * length(bevel)) + light, c.a)
end
