# @tags despeckle denoise salt and pepper

# The pixels of a square about this one, as the times of an image.
filter window (image in, int reach, float time)
  side = 2 * reach + 1;
  row = floor((t + 0.5) / side);
  neighbour(at_time(in, time), [t - row * side, row] - reach)
end

function middle(c, d, f)
  max(min(c, d), min(max(c, d), f))
end

# The median of nine is the middle of the columns' greatest low, middle middle and least high.
function median_of_nine(picture)
  c = neighbour(picture, [-1, -1]); d = neighbour(picture, [-1, 0]); f = neighbour(picture, [-1, 1]);
  g = neighbour(picture, [0, -1]); h = neighbour(picture, [0, 0]); i = neighbour(picture, [0, 1]);
  j = neighbour(picture, [1, -1]); k = neighbour(picture, [1, 0]); l = neighbour(picture, [1, 1]);
  middle(
      max(max(min(min(c, d), f), min(min(g, h), i)), min(min(j, k), l)),
      middle(middle(c, d, f), middle(g, h, i), middle(j, k, l)),
      min(min(max(max(c, d), f), max(max(g, h), i)), max(max(j, k), l)))
end

filter median (
    image in,
    int reach: 1 - 5 (1) "How many pixels count on each side: 1 is a square of 3 by 3.")
  "Removes specks and dust: each channel takes the middle value of the pixels around it."
  if reach == 1 then return unweighted(median_of_nine(in)) end;
  total = (2 * reach + 1) ^ 2;
  unweighted(ranked(window(in, reach, t), total, (total + 1) / 2))
end
