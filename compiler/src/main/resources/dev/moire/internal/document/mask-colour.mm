filter colour_mask (image in, image result, int mode: 0 - 15 (1), float opacity: 0 - 1 (1),
                    color colour ("#5a8cd0") "The colour that gets the result.",
                    float tolerance: 0 - 1 (0.15) "How far a colour may be from it.",
                    float softness: 0 - 1 (0.15) "How far beyond that it fades.",
                    bool invert "Shows the result where the mask hides it.")
  under = in(xy);
  # Hue counts for more than lightness, so that a thing is chosen with its shadows.
  apart = length((toOKLab(under) - toOKLab(colour)) * oklab:[0.5, 3, 3, 0]);
  share = 1 - smoothstep(0, max(softness, 0.002), apart - tolerance);
  composited(under, result(xy), mode, opacity * abs(invert - share))
end
