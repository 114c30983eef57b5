filter compositing (image in, image result, image map, bool masked, int mode: 0 - 15 (1),
                    float opacity: 0 - 1 (1) "How much of the step's result shows.",
                    bool invert "Shows the result where the mask hides it.")
  share = opacity;
  if masked then
    m = clamp(as_layer(map), 0, 1);
    share = if invert then share * (1 - gray(m) * alpha(m)) else share * gray(m) * alpha(m) end
  end;
  composited(in(xy), result(xy), mode, share)
end
