# A little planet: a panorama seen in stereographic projection from above.
filter planet (stretched image in, float zoom: 0.1-10 (2))
  latitude = 2 * atan(r * zoom) - pi / 2;
  in(xy:[a / pi - 1, latitude / (pi / 2)])
end
