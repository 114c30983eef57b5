# @tags checkerboard polka hexagons background
filter pattern (
    choice shape ("checks", "stripes", "dots", "chevrons", "honeycomb", "rays") "The pattern.",
    float size: 0.01 - 2 (0.5) "The distance between repeats.",
    float angle: -3.1416 - 3.1416 (0) "Turns the pattern anticlockwise, in radians.",
    color ink ("#1d3557") "The colour of the pattern.",
    color paper ("#f1e9d8") "The colour behind it.")
  "Draws checks, stripes, dots and other plain patterns with smooth edges."
  p = rotated(to_local(xy:[0, 0]), -angle) / size;
  wave = zigzag(4 * p) / 4;
  q = abs(p - hexagon_centre(p));
  rays = max(round(2 * pi / size), 2);
  outside = [sign(wave[0] * wave[1]) * min(abs(wave[0]), abs(wave[1])),
             wave[0],
             length(q) - 0.3,
             zigzag(4 * (p.y + wave[0])) / (4 * sqrt(2)),
             0.45 - max(q.x, dotp(q, heading(pi / 3))),
             sin(atan(p.y, p.x) * rays) * length(p) / rays][shape];
  mixed(coverage(outside * size), paper, ink)
end
