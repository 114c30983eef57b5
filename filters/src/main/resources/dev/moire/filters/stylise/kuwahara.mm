# @tags oil painting painterly watercolour
stretched filter squares (stretched image in)
  c = in(xy);
  weighted(with_alpha(c * c, c.a))
end

filter kuwahara (
    image in,
    float radius: 0.002 - 0.1 (0.025) "The size of a dab of paint.",
    float sharpness: 1 - 6 (4) "How crisply the dabs meet.")
  "Paints the picture in flat dabs: each pixel takes the colour of the calmest patch beside it."
  means = smoothed(premultiply(in), radius / 2);
  mean_squares = smoothed(squares(in), radius / 2);
  total = rgba:[0, 0, 0, 0];
  for i = 0 .. 7 do
    p = xy + heading(i * pi / 4) * radius * half_side();
    patch = continued(means, p);
    mean = unweighted(patch);
    variance = sum(abs(unweighted(continued(mean_squares, p)) - mean * mean)[0 .. 2]);
    total += patch * (0.01 / (variance + 0.0005)) ^ sharpness
  end;
  with_alpha(unweighted(total), alpha(in(xy)))
end
