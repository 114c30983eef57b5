function chosen(flags, c, d)
  "The channels of one colour where the flags are 1, and those of another where they are 0."
  flags * c + (1 - flags) * d
end

function ranked(values, total, rank)
  "Channel by channel, the colour of a rank, from 1, among those that an image has at the times from 0."
  low = values(xy, 0);
  high = low;
  for k = 1 .. total - 1 do
    low = min(low, values(xy, k));
    high = max(high, values(xy, k))
  end;
  # Each round halves the range that holds the answer, and then shrinks it to values that occur.
  for i = 1 .. 40 do
    if sum(high - low) <= 1e-6 then break end;
    guess = (low + high) / 2;
    below = low;
    above = high;
    counted = rgba:[0, 0, 0, 0];
    for k = 0 .. total - 1 do
      c = values(xy, k);
      under = step(c, guess);
      counted += under;
      below = max(below, chosen(under, c, low));
      above = min(above, chosen(under, high, c))
    end;
    enough = step(rank, counted);
    low = chosen(enough, low, above);
    high = chosen(enough, below, high)
  end;
  low
end

function extreme(picture, radius, round_shape, sense)
  "The greatest colour, or with a sense of -1 the least, in a square or an octagon about this pixel."
  pixels = round(radius / pixel_length());
  slant = if round_shape then floor(pixels * 0.293 + 0.3) else 0 end;
  rows = layer(extreme_on_line(picture, 1, 0, pixels - 2 * slant, sense));
  square = layer(extreme_on_line(rows, 0, 1, pixels - 2 * slant, sense));
  if slant == 0 then return square(xy) end;
  extreme_on_line(layer(extreme_on_line(square, 1, 1, slant, sense)), 1, -1, slant, sense, xy)
end
