# @tags denoise skin retouch
filter surface_blur (
    image in,
    float radius: 0 - 0.15 (0.04) "How far colours are averaged.",
    float tolerance: 0.01 - 1 (0.25) "The difference of colour that counts as an edge.",
    int samples: 4 - 256 (48) "More samples are smoother and slower.")
  "Smooths skin, sky and noise but keeps edges sharp: a bilateral filter."
  own = in(xy);
  total = weighted(own);
  for i = 0 .. samples - 1 do
    c = continued(in, xy + sunflower(i, samples) * radius * half_side());
    total += weighted(c) * max(1 - dotp(c - own, c - own) / (2 * tolerance ^ 2), 0) ^ 2
  end;
  with_alpha(unweighted(total), own.a)
end
