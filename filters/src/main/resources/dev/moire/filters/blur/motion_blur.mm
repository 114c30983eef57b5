# @tags speed shake directional
filter motion_blur (
    image in,
    float distance: 0 - 1 (0.15) "The length of a streak.",
    float angle: -3.1416 - 3.1416 (0) "The direction of the streaks, in radians.",
    int samples: 4 - 256 (32) "More samples are smoother and slower.")
  "Smears the picture along a line, as a moving camera does."
  half = heading(angle) * distance * half_side() / 2;
  streaked(in, xy - half, xy + half, samples)
end
