# @tags vhs corrupt datamosh
filter glitch (
    image in,
    float amount: 0 - 1 (0.4) "How badly the signal breaks up.",
    float size: 0.01 - 0.5 (0.07) "The height of a band.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Tears the picture into shifted bands with split colours, anew in each frame."
  row = y / (size * half_side());
  coarse = scatter(xy:[floor(row / 2.7), frame], seed);
  fine = scatter(xy:[floor(row * 2), frame], seed + 1);
  shift = (coarse[0] < amount) * (coarse[1] - 0.5) + (fine[0] < amount / 2) * (fine[1] - 0.5) / 2;
  p = xy + xy:[shift * amount * half_side(), 0];
  split = xy:[(0.04 + abs(shift) / 4) * amount * half_side(), 0];
  recombined(mirrored(in, p + split), mirrored(in, p), mirrored(in, p - split))
end
