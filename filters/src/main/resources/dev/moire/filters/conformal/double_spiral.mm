# @tags loxodrome escher
filter double_spiral (
    image in,
    point source (-0.45, 0) "The eye that the tiles come out of.",
    point sink (0.45, 0) "The eye that they go into.",
    int count: 1 - 12 (2) "Pairs of tiles in one turn.",
    int strands: -8 - 8 (1) "The arms of the spiral, in pairs; 0 makes rings.")
  "Lays mirror images of the picture along a spiral with two eyes. Loops in time."
  w = log(ri:(xy - source) / ri:(xy - sink) + 1e-12);
  # One trip round an eye moves by whole pairs of tiles, so the tiles meet again.
  p = xy:(w * ri:[strands * Y, -count * X] * 2 / pi);
  mirrored(in, p + xy:[0, 4 * Y * t])
end
