function smoothed(picture, radius)
  "An image with each channel blurred by a Gaussian whose deviation is radius half sides."
  corner = extent(picture);
  deviation = radius * min(corner.x, corner.y) / corner;
  gaussian_blur(at_time(picture, t), deviation.x, deviation.y)
end

function blurred(picture, radius)
  "This pixel of an image after a Gaussian blur that weights colours by alpha."
  soft = smoothed(premultiply(picture), radius);
  c = unweighted(soft(xy));
  with_alpha(c, clamp(c.a, 0, 1))
end

function brightness_slope(picture, radius)
  "The gradient of brightness at this pixel, in half sides, after a blur of a radius."
  soft = smoothed(premultiply(picture), radius);
  d = pixel_length() * half_side();
  across = continued(soft, xy + xy:[d, 0]) - continued(soft, xy - xy:[d, 0]);
  up = continued(soft, xy + xy:[0, d]) - continued(soft, xy - xy:[0, d]);
  xy:[gray(across), gray(up)] / (2 * pixel_length())
end

function edge_strength(picture, width)
  "The brightness_slope, scaled so that it is about 1 long on an edge from black to white."
  # A difference across two pixels is itself a blur, whose variance is a third of a pixel.
  own = pixel_length() ^ 2 / 3;
  variance = max(width ^ 2, own);
  brightness_slope(picture, sqrt(variance - own)) * sqrt(2 * pi * variance)
end

function defocused(picture, radius, highlights, samples)
  "The mean of a disc about this pixel, in which bright colours count for more."
  spin = ri:heading(rand(0, 2 * pi)) * radius * half_side();
  total = rgba:[0, 0, 0, 0];
  weights = 0;
  for i = 0 .. samples - 1 do
    c = continued(picture, xy + xy:(spin * ri:sunflower(i, samples)));
    bright = gray(weighted(c)) ^ 2;
    weight = 1 + 20 * highlights * bright * bright;
    total += weighted(c) * weight;
    weights += weight
  end;
  unweighted(total / weights)
end

function streaked(picture, start, finish, samples)
  "The mean of an image along a line."
  # Each pixel starts at its own offset, which trades ghost images for fine grain.
  jitter = rand(0, 1);
  total = rgba:[0, 0, 0, 0];
  for i = 0 .. samples - 1 do
    total += weighted(continued(picture, start + (finish - start) * (i + jitter) / samples))
  end;
  unweighted(total / samples)
end
