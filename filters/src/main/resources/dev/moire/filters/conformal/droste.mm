# @tags escher recursive infinite spiral

# How far out p lies: 1 on the largest circle or rectangle about the centre that the picture holds.
function gauge(p, centre, shape)
  if shape == 1 then length(p) / half_side()
  else
    room = max(XY - centre * sign(p), 0.01);
    max(abs(p.x) / room[0], abs(p.y) / room[1])
  end
end

filter droste (
    image in,
    point centre (0, 0) "Where the copies vanish.",
    float inner: 0.02 - 0.9 (0.35) "The size of the hole that holds the next copy.",
    float outer: 0.1 - 1.5 (1) "The size of the part that is copied; 1 reaches the edges.",
    int strands: -6 - 6 (1) "The arms of the spiral; 0 nests the copies, and the sign mirrors it.",
    float zoom: 0.1 - 10 (1) "The magnification.",
    float angle: -3.1416 - 3.1416 (0) "Turns the result anticlockwise, in radians.",
    choice shape ("rectangle", "circle", "transparent")
      "The hole's shape; the last shows each copy through the picture's own transparent hole.",
    float width: 0 - 0.3 (0.05) "The width of a rim round the rectangle or circle.",
    color rim ("#f6f1e7") "The colour of the rim.",
    float shadow: 0 - 1 (0.6) "How dark a shadow the rim casts.")
  "Puts the picture inside itself for ever, along a spiral as Escher did. Loops in time."
  # In log space the copies lie side by side, one period apart. Turning that plane a little makes
  # one trip round the centre end on another copy.
  period = log(max(outer / inner, 1.05));
  w = log(ri:(xy - centre) + 1e-12) - ri:[log(zoom), angle];
  w = w * ri:[1, -strands * period / (2 * pi)] - t * period;
  p = xy:exp(ri:[w[0] % period, w[1]]);
  level = log(gauge(p, centre, shape) / outer) / period;
  p = p * exp(-ceil(level) * period);
  if shape == "transparent" then
    # The larger copies are in front.
    c = rgba:[0, 0, 0, 0];
    for copy = -2 .. 3 do
      if c.a < 1 then c = over(c, in(centre + p * exp(copy * period))) end
    end;
    c
  else
    depth = (ceil(level) - level) * period;
    c = darkened(mirrored(in, centre + p), shadow * exp(-9 * depth));
    outside = (min(depth, period - depth) - width / 2) * length(to_local(centre));
    over(faded(rim, (width > 0) * coverage(outside)), c)
  end
end
