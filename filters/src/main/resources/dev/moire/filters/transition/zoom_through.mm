# @tags warp speed whoosh

function rushed(picture, rush, samples)
  p = xy * cover_factor(picture) * rush;
  streaked(picture, p, p * rush, samples)
end

filter zoom_through (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
    float amount: 0 - 1 (0.2) "The length of the streaks halfway.",
    int samples: 4 - 256 (24) "More samples are smoother and slower.")
  "Rushes into one picture and out of the next."
  rush = 1 - amount * sin(pi * progress);
  mixed(smoothstep(0.35, 0.65, progress), rushed(in, rush, samples), rushed(next, rush, samples))
end
