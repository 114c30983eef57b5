# @tags miniature diorama toy
filter tilt_shift (
    image in,
    float radius: 0 - 0.15 (0.035) "The blur far from the sharp band.",
    float width: 0 - 2 (0.25) "The width of the sharp band.",
    float angle: -3.1416 - 3.1416 (0) "Turns the band anticlockwise, in radians.",
    point centre (0, -0.05) "A point on the band.",
    float vividness: 0 - 1 (0.3) "Extra colour, for the look of a painted model.",
    int samples: 4 - 256 (48) "More samples are smoother and slower.")
  "Keeps one band in focus, so that a real scene looks like a miniature."
  away = abs(dotp(to_local(centre), heading(angle + pi / 2))) - width / 2;
  c = in(xy);
  if away > 0 then c = defocused(in, radius * smoothstep(0, 0.7, away), 0.2, samples) end;
  painted(c, grayColor(gray(c)), -vividness)
end
