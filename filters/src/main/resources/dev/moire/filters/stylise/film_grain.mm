# @tags noise analogue iso vintage retro
filter film_grain (
    image in,
    float amount: 0 - 1 (0.2) "The strength of the grain.",
    float size: 0.001 - 0.05 (0.008) "The size of a grain.",
    int seed: 0 - 999 (0) "Picks another random pattern.",
    choice style ("smooth", "silver", "dye")
      "Silver is fine and gritty; dye is that with a grain for each colour.")
  "Adds the grain of fast film, most of all in the midtones, and anew in each frame."
  c = in(xy);
  p = to_local(xy:[0, 0]) / size;
  pattern = seed + frame;
  if style == "smooth" then
    grain = grayColor(fractal_noise(p, 2, pattern))
  else
    # Two turned sizes hide the lattice of the noise, and the root makes grains of its hills.
    hills = fractal_noise(rotated(p, 0.5) * 2.3, 1, pattern)
        + 0.6 * fractal_noise(rotated(p, 1.9) * 1.3, 1, pattern);
    grain = grayColor(sign(hills) * abs(hills) ^ 0.7);
    if style == "dye" then
      cast = noise_vector(rotated(p, 1.1) * 1.5, 1, pattern + 500);
      grain = 0.8 * grain + rgba:[cast.x, -0.5 * cast.x - 0.2 * cast.y, cast.y, 0] * 0.8
    end
  end;
  level = clamp(gray(c), 0, 1);
  with_alpha(c + grain * amount * sqrt(level * (1 - level)), c.a)
end
