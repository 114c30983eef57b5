# @tags phase portrait plot
filter domain_colouring (
    choice formula ("rational", "identity", "sine", "logarithm", "gamma", "essential")
      "The function that is drawn.",
    point centre (0, 0) "The point of the complex plane in the middle.",
    float zoom: 0.1 - 100 (1) "The magnification.")
  "Draws a complex function: hue is its angle, and each band doubles its size."
  z = complex_plane(centre, zoom / 2);
  w = z;
  if formula == "rational" then w = (z * z * z - 1) * (z + ri:[2, -1]) / (z * z + ri:[1, 1.5]) end;
  if formula == "sine" then w = sin(z * 2) end;
  if formula == "logarithm" then w = log(z) end;
  if formula == "gamma" then w = gamma(z) end;
  if formula == "essential" then w = exp(1 / z) end;
  band = fract(log(abs(w)) / log(2));
  sector = fract(arg(w) * 6 / pi);
  c = toRGBA(oklch:[0.6 + 0.16 * band + 0.07 * sector, 0.14, arg(w) + 0.5, 1]);
  if abs(w) < 1e18 then c else grayColor(1) end
end
