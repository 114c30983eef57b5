# @tags reflection flood water
filter lake (
    image in,
    float level: -1 - 1 (-0.2) "The waterline, from the bottom edge to the top.",
    float amount: 0 - 1 (0.35) "How rough the water is.",
    color colour ("#10304850") "The colour of the water.")
  "Floods the bottom of the picture with water that reflects the rest. Loops in time."
  depth = (level * Y - y) / half_side();
  if depth > 0 then
    # The waves lie on a plane that runs away to the waterline.
    ground = xy:[x / half_side() * 2, 14] / (depth + 0.3);
    swell = rotated(noise_vector(ground, 2, 0), 2 * pi * t) * amount * min(depth * 3, 1);
    seen = xy:[x, 2 * level * Y - y] + swell * xy:[0.06, 0.12] * half_side();
    painted(mirrored(in, seen), colour, 0.7 + 0.3 * min(depth, 1))
  else
    in(xy)
  end
end
