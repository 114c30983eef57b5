# @tags bayer retro 1-bit
filter dither (
    image in,
    int count: 2 - 16 (2) "The levels of each channel.",
    float size: 0 - 0.1 (0.012) "The side of a dot, rounded to whole pixels; 0 is one pixel.",
    choice pattern ("bayer", "scattered") "A woven look, or an even grain.",
    choice inks ("colour", "grey") "Whether colour is kept.")
  "Renders the picture in very few colours, as early computers did."
  side = max(round(size / pixel_length()), 1);
  cell = floor((span() + 1) / 2 * canvas_size() / side);
  c = spanned(in, (cell + 0.5) * side / canvas_size() * 2 - 1);
  if inks == "grey" then c = grayaColor(gray(c), c.a) end;
  if pattern == "bayer" then
    # Bayer's 8 by 8 matrix is the 2 by 2 one at three scales.
    limit = 1 / 128;
    for digit = 0 .. 2 do
      bits = floor(cell / 2 ^ digit) % 2;
      limit += (2 * (bits[0] != bits[1]) + bits[1]) / 4 ^ (digit + 1)
    end
  else
    # Steps of the plastic number's powers leave no clumps and no holes.
    limit = 0.002 + 0.996 * line_screen(dotp(cell, xy:[0.7548777, 0.5698403]))
  end;
  with_alpha(floor(c * (count - 1) + limit) / (count - 1), c.a)
end
