function extent(picture)
  "The position of an image's top right pixel."
  size = pixelSize(picture);
  size / max(size.x, size.y)
end

function clamped(picture, p)
  "Samples an image whose border pixels go on for ever."
  # The factor keeps rounding errors from stepping over the border.
  corner = extent(picture) * 0.9999997;
  picture(clamp(p, -corner, corner))
end

function continued(picture, p)
  "Samples an image for a blur: as clamped does, or around the seam on an axis that the render wraps."
  corner = extent(picture);
  q = clamp(p, -corner * 0.9999997, corner * 0.9999997);
  # The seam lies half a pixel beyond the outer pixels. A native filter's map has the canvas's pixels.
  size = pixelSize(picture);
  period = 2 * corner * size / (size - 1);
  seam = corner * (1 + 0.99 / (max(size, canvas_size()) - 1));
  around = clamp(p - round(p / period) * period, -seam, seam);
  loops = wraps(picture);
  if loops.x then q.x = around.x end;
  if loops.y then q.y = around.y end;
  picture(q)
end

function mirrored(picture, p)
  "Samples an image that is mirrored at its borders for ever."
  clamped(picture, zigzag(p / extent(picture)) * extent(picture))
end

function spanned(picture, p)
  "Samples an image at a position where -1 and 1 are its outer edges on both axes."
  clamped(picture, p * extent(picture) / (1 - 1 / pixelSize(picture)))
end

function cover_factor(picture)
  "What positions are multiplied by so that an image, in its own shape, just covers the canvas."
  fit = extent(picture) / XY;
  min(fit.x, fit.y)
end

function covering(picture, p)
  "Samples an image that is scaled by its cover_factor."
  clamped(picture, p * cover_factor(picture))
end

function as_layer(picture)
  "This pixel of an image that covers the canvas; exactly its own, if the two are of one size."
  if length(pixelSize(picture) - canvas_size()) == 0 then picture(xy) else covering(picture, xy) end
end

function tile_colour(picture, middle, size)
  "The mean colour of a tile, size half sides wide, whose middle is so many tiles from the origin."
  total = rgba:[0, 0, 0, 0];
  for i = 0 .. 7 do
    total += weighted(clamped(picture, (middle + sunflower(i, 8) / 2) * size * half_side()))
  end;
  unweighted(total / 8)
end

function neighbour(picture, offset)
  "The weighted colour that lies an offset, in an image's pixels, from this one."
  pixel = 2 * extent(picture) / max(pixelSize(picture) - 1, 1);
  weighted(continued(picture, xy + xy:offset * pixel))
end
