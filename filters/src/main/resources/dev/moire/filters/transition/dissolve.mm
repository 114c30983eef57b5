# @tags burn noise reveal
filter dissolve (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
    choice pattern ("clouds", "blocks", "brightness") "What decides which parts change first.",
    float size: 0.01 - 2 (0.5) "The size of the clouds, or of four blocks.",
    float softness: 0 - 1 (0.08) "How gradually a part changes.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Lets the next picture eat through the first."
  p = to_local(xy:[0, 0]) / size;
  order = gray(as_layer(in));
  if pattern == "clouds" then order = 0.5 + 0.5 * tanh(1.5 * fractal_noise(p, 5, seed)) end;
  if pattern == "blocks" then order = scatter(floor(p * 4), seed)[0] end;
  revealed(in, next, order, progress, softness)
end
