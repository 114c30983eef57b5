# @tags cutout matte alpha stencil
filter mask (
    image in,
    image map "The mask, scaled to cover the canvas.",
    choice mode ("brightness", "darkness", "opacity", "transparency")
      "What in the mask lets the picture show.")
  "Cuts the picture out with another."
  c = clamp(as_layer(map), 0, 1);
  faded(in(xy), [gray(c) * alpha(c), 1 - gray(c) * alpha(c), alpha(c), 1 - alpha(c)][mode])
end
