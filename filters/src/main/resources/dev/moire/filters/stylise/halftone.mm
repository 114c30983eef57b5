# How much of this pixel is inked, on a screen at an angle, for a tone from 0 to 1.
function inked(tone, size, angle, shape)
  p = rotated(to_local(xy:[0, 0]), -angle) / size;
  ink_share(tone, if shape == 0 then dot_screen(p) else line_screen(p[1]) end, size)
end

filter halftone (
    image in,
    float size: 0.005 - 0.2 (0.04) "The distance between dots.",
    float angle: -3.1416 - 3.1416 (0.7854) "The angle of the black screen, in radians.",
    choice inks ("cmyk", "black") "Four colours as in a comic, or one as in a newspaper.",
    choice shape ("dots", "lines") "The pattern of the screen.")
  "Prints the picture as dots or lines of ink."
  c = clamp(in(xy), 0, 1);
  if inks == 0 then
    black = (1 - max(max(red(c), green(c)), blue(c))) ^ 2;
    tones = (1 - black - c) / (1 - black);
    paper = rgbColor(1 - inked(tones[0], size, angle - pi / 6, shape),
                     1 - inked(tones[1], size, angle + pi / 6, shape),
                     1 - inked(tones[2], size, angle - pi / 4, shape));
    with_alpha(paper * (1 - inked(black, size, angle, shape)), alpha(c))
  else
    grayaColor(1 - inked(1 - gray(c), size, angle, shape), alpha(c))
  end
end
