filter brightness_mask (image in, image result, int mode: 0 - 15 (1), float opacity: 0 - 1 (1),
                        float darkest: 0 - 1 (0.6) "The lowest brightness that gets all of the result.",
                        float lightest: 0 - 1 (1) "The highest brightness that gets all of it.",
                        float softness: 0 - 1 (0.2) "How far beyond those it fades.",
                        bool invert "Shows the result where the mask hides it.")
  under = in(xy);
  level = clamp(gray(under), 0, 1);
  share = 1 - smoothstep(0, max(softness, 0.002), max(darkest - level, level - lightest));
  composited(under, result(xy), mode, opacity * abs(invert - share))
end
