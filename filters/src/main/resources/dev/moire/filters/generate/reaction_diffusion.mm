# @tags turing simulation organic

# Red is the food and green what feeds on it. They start as drops of one in the other.
filter drops (int seed)
  p = (xy + XY) / half_side() / pixel_length() / 24;
  drop = length(p - floor(p) - 0.25 - scatter(floor(p), seed) / 2) < 0.2;
  rgbColor(1 - drop / 2, drop / 2, 0)
end

filter react (image in, float feed, float kill)
  c = neighbour(in, [0, 0]);
  sides = neighbour(in, [1, 0]) + neighbour(in, [-1, 0])
      + neighbour(in, [0, 1]) + neighbour(in, [0, -1]);
  spread = sides - 4 * c;
  eaten = c.r * c.g * c.g;
  rgbColor(clamp(c.r + 0.2 * spread.r - eaten + feed * (1 - c.r), 0, 1),
           clamp(c.g + 0.1 * spread.g + eaten - (feed + kill) * c.g, 0, 1), 0)
end

filter reaction_diffusion (
    int generations: 0 - 50000 (800) "How long the pattern grows.",
    float feed: 0.01 - 0.1 (0.037) "How fast food is added.",
    float kill: 0.04 - 0.07 (0.06) "How fast what feeds on it dies.",
    gradient colours ("#0b1d33", "#17607a", "#f2c879", "#fff6e0") "The colours.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Grows coral, spots and mazes by Gray and Scott's rule. Its cells are pixels."
  state = layer(drops(seed));
  for i = 1 .. generations do state = layer(react(state, feed, kill)) end;
  colours(state(xy).g * 2.5)
end
