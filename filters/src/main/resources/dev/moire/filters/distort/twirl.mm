filter twirl (image in,
              float angle: -12.6 - 12.6 (4) "How far the middle turns, in radians.",
              float radius: 0.01 - 2 (0.65) "Where the twirl has faded out.",
              point centre (0, 0) "The eye of the twirl.")
  "Winds the picture into a whirlpool."
  p = xy - centre;
  turn = angle * max(1 - length(p) / radius, 0) ^ 2;
  c = cos(turn);
  s = sin(turn);
  in(centre + xy:[c * p[0] + s * p[1], c * p[1] - s * p[0]])
end
