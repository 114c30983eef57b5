# @tags god sunbeams crepuscular volumetric
filter bright_parts (image in, float level)
  c = in(xy);
  with_alpha(c * highlight(c, level), 1)
end

# The light near the source, of which only what is brighter than its surroundings makes a beam.
filter beam_sources (image in, float level, point centre)
  c = in(xy);
  gaps = smoothstep(-0.02, 0.12, gray(c) - gray(blurred(in, 0.15)));
  nearness = exp(-1.2 * length(to_local(centre)));
  with_alpha(c * highlight(c, level) * (0.15 + 2.5 * gaps) * nearness, 1)
end

filter streaks (image in, point centre, float share, int samples)
  streaked(in, xy, lerp(share, xy, centre), samples)
end

filter light_rays (
    image in,
    float amount: 0 - 3 (1.2) "The strength of the rays.",
    float level: 0 - 1 (0.65) "The brightness from which things shine.",
    point centre (-0.3, 0.35) "Where the light comes from.",
    int samples: 4 - 256 (48) "More samples are smoother and slower.",
    choice style ("glow", "beams")
      "Beams are distinct, fade with distance, and leave a bright sky alone.")
  "Draws shafts of light from the bright parts of the picture."
  if style == "glow" then
    return screened(in(xy), streaks(bright_parts(in, level), centre, 0.8, samples, xy) * amount)
  end;
  long = layer(streaks(layer(beam_sources(in, level, centre)), centre, 0.95, samples));
  direction = normalize(to_local(centre) + [1e-6, 0]);
  dust = max(1 + 0.8 * fractal_noise(direction * 7, 3, 0), 0);
  dust *= exp(-0.7 * length(to_local(centre)));
  light = 1 - exp(-3 * streaks(long, centre, 0.12, 8, xy));
  screened(in(xy), light * [1, 0.92, 0.76, 1] * dust * amount * 0.6)
end
