# @tags newsprint raster pop art

# How much of each ink a colour takes: cyan, magenta, yellow and black.
function separated(colour, coloured)
  c = clamp(colour, 0, 1);
  black = (1 - max(max(c.r, c.g), c.b)) ^ 2;
  if coloured then with_alpha((1 - black - c) / (1 - black), black) else rgba:[0, 0, 0, 1 - gray(c)] end
end

# How much of this pixel an ink covers, on a screen at an angle.
function inked(picture, ink, coloured, size, angle, dots, even)
  p = rotated(to_local(xy:[0, 0]), -angle) / size;
  c = if even then blurred(picture, size / 3) else picture(xy) end;
  ink_share(separated(c, coloured)[ink], if dots then dot_screen(p) else line_screen(p.y) end, size)
end

filter halftone (
    image in,
    float size: 0.005 - 0.2 (0.04) "The distance between dots.",
    float angle: -3.1416 - 3.1416 (0.7854) "The angle of the black screen, in radians.",
    choice inks ("cmyk", "black") "Four colours as in a comic, or one as in a newspaper.",
    choice shape ("dots", "lines") "The pattern of the screen.",
    choice style ("pure", "print") "Print has whole dots, and the colours of real inks on paper.")
  "Prints the picture as dots or lines of ink."
  coloured = inks == "cmyk";
  dots = shape == "dots";
  real = style == "print";
  c = if real then rgbColor(0.99, 0.97, 0.92) else grayColor(1) end;
  if coloured then
    # What each ink takes from red, green and blue.
    cyan = if real then rgba:[0.95, 0.3, 0.06, 0] else rgba:[1, 0, 0, 0] end;
    magenta = if real then rgba:[0.05, 0.8, 0.36, 0] else rgba:[0, 1, 0, 0] end;
    yellow = if real then rgba:[0, 0.05, 0.92, 0] else rgba:[0, 0, 1, 0] end;
    c *= 1 - cyan * inked(in, 0, 1, size, angle - pi / 6, dots, real);
    c *= 1 - magenta * inked(in, 1, 1, size, angle + pi / 6, dots, real);
    c *= 1 - yellow * inked(in, 2, 1, size, angle - pi / 4, dots, real)
  end;
  black = inked(in, 3, coloured, size, angle, dots, real) * (1 - 0.13 * real);
  with_alpha(c * (1 - black), clamp(in(xy).a, 0, 1))
end
