# @tags topographic isolines
filter contours (
    image in,
    int count: 2 - 40 (14) "The steps of brightness.",
    float radius: 0.005 - 0.2 (0.03) "How much the picture is smoothed first.",
    color ink ("#181008e0") "The colour of the lines.")
  "Draws lines of equal brightness, like the contours of a map."
  c = blurred(in, radius);
  height = gray(c) * count;
  steepness = length(brightness_slope(in, radius)) * count;
  line = coverage(abs(height - round(height)) / (steepness + 0.001) - 0.004);
  painted(with_alpha(c + (floor(height) + 0.5 - height) / count, alpha(in(xy))), ink, line)
end
