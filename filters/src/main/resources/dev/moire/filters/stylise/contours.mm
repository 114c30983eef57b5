filter contours (
    image in,
    int count: 2 - 40 (12) "The steps of brightness.",
    float radius: 0.005 - 0.2 (0.025) "How much the picture is smoothed first.",
    color ink ("#201810c0") "The colour of the lines.")
  "Draws lines of equal brightness, like the contours of a map."
  soft = unpremultiply(smoothed(premultiply(in), radius));
  c = soft(xy);
  height = gray(c) * count;
  steepness = length(brightness_slope(soft, 0)) * count / (2 * pixel_length());
  line = coverage(abs(height - round(height)) / (steepness + 0.001) - 0.003);
  painted(with_alpha(c + (floor(height) + 0.5 - height) / count, alpha(in(xy))), ink, line)
end
