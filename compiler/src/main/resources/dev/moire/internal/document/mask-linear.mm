filter linear_mask (image in, image result, int mode: 0 - 15 (1), float opacity: 0 - 1 (1),
                    point start (0, 0.4) "Up to here the result shows in full.",
                    point finish (0, -0.1) "From here on it is hidden.",
                    bool invert "Shows the result where the mask hides it.")
  way = finish - start;
  share = 1 - smoothstep(0, 1, dotp(xy - start, way) / max(dotp(way, way), 1e-12));
  composited(in(xy), result(xy), mode, opacity * abs(invert - share))
end
