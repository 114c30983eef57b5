# @tags tiles maze arcs
filter truchet (
    float size: 0.02 - 1 (0.22) "The side of a tile.",
    float width: 0.02 - 0.4 (0.24) "The share of a tile that a line takes.",
    color ink ("#ffc857") "The colour of the lines.",
    color paper ("#17455c") "The colour behind them.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws a maze of loops from one tile that is turned at random."
  p = to_local(xy:[0, 0]) / size;
  q = fract(p);
  if scatter(floor(p), seed)[0] < 0.5 then q.x = 1 - q.x end;
  away = abs(min(length(q), length(q - 1)) - 0.5);
  mixed(coverage((away - width / 2) * size), paper, ink)
end
