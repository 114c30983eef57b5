# @tags radial speed burst
filter zoom_blur (
    image in,
    float amount: 0 - 1 (0.2) "How far towards the centre a streak runs.",
    point centre (0, 0) "The spot that stays sharp.",
    int samples: 4 - 256 (32) "More samples are smoother and slower.")
  "Streaks the picture away from a point, as zooming during the exposure does."
  streaked(in, xy, lerp(amount, xy, centre), samples)
end
