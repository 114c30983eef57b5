# @tags logo stamp copyright caption signature text
filter watermark (
    image in,
    image layer "The logo, picture or text to put on top.",
    float size: 0.02 - 3 (0.7) "The length of its longer side.",
    point place (0.85, -0.85) "Where it goes: -1 and 1 put it against the edges.",
    float opacity: 0 - 1 (0.8) "The opacity of the layer.",
    color ink ("#ffffff") "Multiplies the layer, and so is the colour of a text.")
  "Puts a small picture in the same corner of photos of any size and shape."
  corner = extent(layer) * size / 2;
  p = to_local(place * (XY - corner * half_side()));
  over(faded(spanned(layer, p / corner) * ink, opacity * coverage(box_distance(p, corner))), in(xy))
end
