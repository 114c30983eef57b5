# @tags interference op art
filter moire (
    float size: 0.01 - 0.3 (0.06) "The distance between rings.",
    float distance: 0 - 2 (0.5) "How far apart the two sets of rings are.",
    gradient colours ("#0a0a28", "#2848b0", "#30d0d0", "#ffffff") "From dark to bright.")
  "Draws the fringes that appear where two sets of rings overlap. Loops in time."
  p = to_local(xy:[0, 0]);
  offset = heading(2 * pi * t) * distance / 2;
  rings = 0.5 + 0.5 * cos([length(p - offset), length(p + offset)] * 2 * pi / size);
  colours(rings[0] * rings[1])
end
