# Stands in for a photograph: soft colours, hard edges and sensor grain.
filter scene ()
  p = [x * 2, y * 2, t];
  land = noise(4, 0.6, 3, p);
  hue = pmod(land * 0.3 + x * 0.2 + floor(land * 3) * 0.13, 1);
  c = toRGBA(hsva:[hue, 0.5 + 0.2 * y, 0.65 + 0.25 * land, 1]);
  grain = rand(-0.025, 0.025);
  c + rgbaColor(grain, grain, grain, 0)
end
