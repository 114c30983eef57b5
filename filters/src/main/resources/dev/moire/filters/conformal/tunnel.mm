# @tags wormhole demo infinite
filter tunnel (
    image in,
    int count: 1 - 8 (2) "Pairs of copies round the wall.",
    float depth: 0.2 - 5 (1) "How closely the copies follow each other.",
    color fog ("#000000") "The colour of the far end.",
    point centre (0, 0) "The far end.")
  "Papers an endless tunnel with the picture and flies down it. Loops in time."
  p = to_local(centre);
  wall = xy:[atan(p.x, -p.y) * 2 * count / pi, 2 * depth / length(p) + 4 * t - 2];
  painted(mirrored(in, wall * extent(in)), fog, 1 - smoothstep(0.05, 0.6, length(p)))
end
