# @tags voronoi worley texture
filter cells (
    float size: 0.02 - 2 (0.3) "The size of a cell.",
    choice style ("pebbles", "flat", "distance", "borders") "What decides the colour.",
    gradient colours ("#06202c", "#0f6470", "#3fb8a4", "#f0e6a8") "The colours.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Draws Voronoi cells."
  p = to_local(xy:[0, 0]) / size;
  site = nearest_site(p, seed);
  own = scatter(floor(site), seed + 1)[0];
  inside = border_distance(p, site, seed);
  dome = smoothstep(0, 0.12, inside) * (1 - 0.6 * length(p - site + xy:[0.1, -0.1]));
  colours([dome * (0.5 + 0.55 * own), own, length(p - site), exp(-10 * inside)][style])
end
