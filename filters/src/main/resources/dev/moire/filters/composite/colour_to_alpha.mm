# @tags transparent remove background
filter colour_to_alpha (
    image in,
    color key ("#ffffff") "The colour that becomes transparent.")
  "Lifts the picture off a background colour; laid on that colour, it looks as before."
  c = in(xy);
  needed = max((c - key) / (1 - key), (key - c) / key);
  opacity = min(max(max(needed[0], needed[1]), needed[2]), 1);
  with_alpha(key + (c - key) / opacity, opacity * c.a)
end
