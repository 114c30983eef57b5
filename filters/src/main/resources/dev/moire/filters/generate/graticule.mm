# @tags grid latitude longitude equirectangular
# @shape 2:1
# Whether a point of the unit square is on a hexadecimal digit, whose 3 by 5 dots are five octal
# digits from the top.
function on_digit(digit, p)
  dots = [31599, 11415, 29671, 29647, 23497, 31183, 31215, 29257,
          31727, 31695, 11245, 27566, 14627, 27502, 31207, 31204][digit];
  cell = floor(p * xy:[3, 5]);
  shift = [4, 2, 1][cell[0]] * [1, 8, 64, 512, 4096][cell[1]];
  min(p.x, p.y) >= 0 && max(p.x, p.y) < 1 && floor(dots / shift) % 2
end

filter graticule ()
  "Draws a panorama of labelled 30 degree squares, to see what a projection does. Make it 2:1."
  # Rows run from A at the zenith to F; columns from 01 to 12, with straight ahead after 06.
  p = (span() * xy:[1, -1] + 1) * xy:[6, 3];
  cell = floor(p);
  shade = 0.86 - 0.05 * cell[1] + 0.04 * ((cell[0] + cell[1]) % 2);
  c = toRGBA(oklch:[shade, 0.11, cell[0] * pi / 6, 1]);
  q = (fract(p) * xy:[1, -1] + xy:[-0.17, 0.65]) / xy:[0.18, 0.3];
  column = cell[0] + 1;
  label = on_digit(10 + cell[1], q) || on_digit(floor(column / 10), q - xy:[4 / 3, 0])
    || on_digit(column % 10, q - xy:[8 / 3, 0]);
  away = abs(p - round(p));
  c = painted(c, grayColor(1), coverage((min(away[0], away[1]) - 0.015) / 3));
  c = painted(c, rgbColor(0.8, 0, 0), coverage((min(abs(p.x - 6), abs(p.y - 3)) - 0.025) / 3));
  painted(c, grayColor(0.08), label)
end
