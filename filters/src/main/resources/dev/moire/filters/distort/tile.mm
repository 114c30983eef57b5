# @tags repeat grid copies
filter tile (
    image in,
    int count: 1 - 20 (3) "Copies along each side.",
    choice layout ("grid", "brick", "mirror") "How the copies are laid.")
  "Repeats the picture in rows and columns."
  p = (span() * xy:[1, -1] + 1) / 2 * count;
  if layout == "brick" then p.x = p.x + floor(p.y) / 2 end;
  spanned(in, (if layout == "mirror" then zigzag(p * 2 - 1) else fract(p) * 2 - 1 end) * xy:[1, -1])
end
