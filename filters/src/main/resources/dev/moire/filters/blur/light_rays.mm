filter bright_parts (image in, float level)
  c = in(xy);
  with_alpha(c * highlight(c, level), 1)
end

filter light_rays (
    image in,
    float amount: 0 - 3 (1.2) "The strength of the rays.",
    float level: 0 - 1 (0.65) "The brightness from which things shine.",
    point centre (-0.3, 0.35) "Where the light comes from.",
    int samples: 4 - 256 (48) "More samples are smoother and slower.")
  "Draws shafts of light from the bright parts of the picture."
  screened(in(xy), streaked(bright_parts(in, level), xy, lerp(0.8, xy, centre), samples) * amount)
end
