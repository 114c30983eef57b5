# @tags colour bars calibration resolution
filter test_chart (
    choice chart ("bars", "zone_plate", "siemens_star", "grid")
      "Colours and greys; all frequencies up to the pixels' limit; sharpness; or geometry.")
  "Draws a chart for testing screens, lenses and other filters."
  p = view_disc();
  across = (span()[0] + 1) / 2;
  bar = 7 - floor(across * 8);
  c = rgbColor(floor(bar / 2) % 2, floor(bar / 4), bar % 2);
  if y < -0.2 * Y then c = grayColor(floor(across * 11) / 10) end;
  if y < -0.6 * Y then c = grayColor(across) end;
  if chart == "zone_plate" then
    c = grayColor(0.5 + 0.5 * cos(pi * dotp(p, p) * half_side() / (2 * pixel_length())))
  end;
  if chart == "siemens_star" then
    c = grayColor(1 - coverage(max(sin(36 * a) * length(p) / 36, length(p) - 0.95)))
  end;
  if chart == "grid" then
    away = abs(p - round(p * 5) / 5);
    line = coverage(min(min(away[0], away[1]), abs(length(p) - 0.8)) - 0.006);
    c = darkened(rgbColor(0.7 + 0.3 * x / X, 0.7 + 0.3 * y / Y, 0.8), line)
  end;
  c
end
