# @tags heat haze wobble noise
filter turbulence (
    image in,
    float amount: 0 - 0.5 (0.07) "How far the picture is pushed.",
    float size: 0.02 - 2 (0.35) "The size of the eddies.",
    int octaves: 1 - 8 (3) "Layers of ever finer detail.",
    int seed: 0 - 999 (0) "Picks another random pattern.")
  "Stirs the picture like hot air or running water. Loops in time."
  push = noise_vector(to_local(xy:[0, 0]) / size, octaves, seed);
  mirrored(in, xy + rotated(push, 2 * pi * t) * amount * half_side())
end
