# @tags texture tileable repeat
filter seamless_tile (
    image in,
    float overlap: 0.02 - 0.5 (0.25) "The share of the picture that is blended with the far side.",
    int count: 1 - 8 (1) "Tiles along each side, to check the result.")
  "Blends opposite edges so that copies of the picture join without a seam."
  # The tile is the picture less the overlap, which is faded in again on the opposite side.
  p = fract((span() + 1) / 2 * count + overlap / (2 - 2 * overlap)) * (1 - overlap);
  own = smoothstep(0, 1, p / overlap);
  total = rgba:[0, 0, 0, 0];
  for j = 0 .. 1 do
    for i = 0 .. 1 do
      weight = lerp(i, own[0], 1 - own[0]) * lerp(j, own[1], 1 - own[1]);
      total += weighted(spanned(in, (p + xy:[i, j] * (1 - overlap)) * 2 - 1)) * weight
    end
  end;
  unweighted(total)
end
