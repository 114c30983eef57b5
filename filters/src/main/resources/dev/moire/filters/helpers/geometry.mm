function half_side()
  "Half the canvas's shorter side: the unit of every length in the library."
  min(X, Y)
end

function to_local(centre)
  "This pixel's position from a centre, in half sides."
  (xy - centre) / half_side()
end

function from_local(p, centre)
  "The position that lies p half sides from a centre."
  centre + xy:p * half_side()
end

function heading(angle)
  "The unit vector at an angle, anticlockwise from the right."
  xy:[cos(angle), sin(angle)]
end

function rotated(p, angle)
  "A position turned anticlockwise about the origin."
  xy:(ri:p * ri:heading(angle))
end

function sunflower(i, count)
  "Point i of count that fill the unit disc evenly, from 0."
  heading(i * 2.399963) * sqrt((i + 0.5) / count)
end

function reach(direction)
  "How far the canvas extends from its middle along a unit vector."
  dotp(abs(direction), XY)
end

function canvas_size()
  "The canvas's width and height in pixels."
  pixelSize(solid(grayColor(0)))
end

function pixel_length()
  "The side of a pixel, in half sides."
  size = canvas_size();
  2 / min(size.x, size.y)
end

function span()
  "This pixel's position, where -1 and 1 are the outer edges of the canvas on both axes."
  xy / XY * (1 - 1 / canvas_size())
end

function coverage(distance)
  "How much of this pixel a shape covers, given the distance outside its outline in half sides."
  clamp(0.5 - distance / pixel_length(), 0, 1)
end

function box_distance(p, corner)
  "How far p lies outside the rectangle from -corner to corner; negative inside."
  d = abs(p) - corner;
  length(max(d, 0)) + min(max(d.x, d.y), 0)
end

function zigzag(v)
  "Folds any number or tuple into -1..1, as if between two mirrors."
  1 - abs(4 * fract((v + 1) / 4) - 2)
end

function wedge(p, count)
  "Folds a position into the first wedge of a star of count mirrors."
  half = pi / count;
  heading((1 - zigzag(1 - 2 * atan(p.y, p.x) / half)) * half / 2) * length(p)
end

function hexagon_centre(p)
  "The nearest point of the triangular lattice that has a step of 1 along x."
  period = xy:[1, sqrt(3)];
  even = round(p / period) * period;
  odd = (floor(p / period) + 0.5) * period;
  if dotp(p - even, p - even) < dotp(p - odd, p - odd) then even else odd end
end
