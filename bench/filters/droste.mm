# A Droste spiral: in log space the picture repeats, and one turn leads into the next copy.
filter droste (image in, float ratio: 1.5-20 (4))
  period = log(ratio);
  z = log(ri:xy) * ri:[1, -period / (2 * pi)];
  z[0] = pmod(z[0], period) - period;
  in(xy:exp(z))
end
