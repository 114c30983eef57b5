# @tags cutout matte alpha stencil
filter mask (
    image in,
    image map "The mask, scaled to cover the canvas.",
    choice mode ("brightness", "darkness", "opacity", "transparency")
      "What in the mask lets the picture show.")
  "Cuts the picture out with another."
  c = clamp(as_layer(map), 0, 1);
  faded(in(xy), [gray(c) * c.a, 1 - gray(c) * c.a, c.a, 1 - c.a][mode])
end
