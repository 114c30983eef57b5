# @tags sphere crystal refraction
filter glass_ball (
    image in,
    float radius: 0.05 - 2 (0.7) "The size of the ball.",
    float refraction: 1 - 2.5 (1.5) "The refractive index of the glass.",
    float shine: 0 - 1 (0.6) "The strength of the reflections.",
    point centre (0, 0) "Where the ball is.")
  "Sets a glass ball on the picture."
  p = to_local(centre) / radius;
  c = in(xy);
  inside = coverage((length(p) - 1) * radius);
  if inside > 0 then
    # Snell's law bends the ray, which then runs on to the picture under the ball.
    rim = min(length(p), 1);
    height = sqrt(1 - rim ^ 2);
    bend = asin(rim) - asin(rim / refraction);
    seen = mirrored(in, from_local((p - normalize(p) * (1 + height) * tan(bend)) * radius, centre));
    glint = max(dotp(v3:[p.x, p.y, height], v3:[-0.42, 0.5, 0.757]), 0) ^ 90;
    reflection = grayaColor(1, min(shine * (1.5 * glint + (1 - height) ^ 4), 1));
    c = mixed(inside, c, over(reflection, seen))
  end;
  c
end
