# Recursion: the picture is mixed with a folded and turned copy of the result, to a depth that
# differs from pixel to pixel.
filter folds (image in, int depth: 0-10 (4))
  here = in(xy);
  if depth < 1 || r > 1 then
    here
  else
    p = ri:abs(xy) * ri:[1.2, 0.5] - ri:[0.3, 0.7];
    lerp(0.6, here, folds(in, depth - 1, xy:p))
  end
end
