filter extreme_on_line (image in, int across, int up, int reach, float sense)
  "The greatest colour, or with a sense of -1 the least, within a reach along a line of pixels."
  best = neighbour(in, [0, 0]) * sense;
  for i = 1 .. reach do
    best = max(best, neighbour(in, [across, up] * i) * sense);
    best = max(best, neighbour(in, [across, up] * -i) * sense)
  end;
  unweighted(best * sense)
end
