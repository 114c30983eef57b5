filter radial_mask (image in, image result, int mode: 0 - 15 (1), float opacity: 0 - 1 (1),
                    point centre (0, 0) "The middle of the circle.",
                    float radius: 0.01 - 3 (0.8) "Outside it the result is hidden.",
                    float softness: 0 - 1 (0.5) "The share of the radius over which it fades.",
                    bool invert "Shows the result where the mask hides it.")
  out = length(to_local(centre)) / max(radius, 1e-6);
  share = 1 - smoothstep(1 - max(softness, 0.002), 1, out);
  composited(in(xy), result(xy), mode, opacity * abs(invert - share))
end
