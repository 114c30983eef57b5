# @tags sharpen crisp usm
filter unsharp_mask (
    image in,
    float amount: 0 - 5 (1.2) "How much detail is added.",
    float radius: 0 - 0.3 (0.006) "The size of the detail; a large one adds local contrast.",
    float tolerance: 0 - 0.2 (0) "Detail fainter than this, such as noise, is left alone.")
  "Sharpens by adding the difference from a blurred copy."
  c = in(xy);
  detail = c - blurred(in, radius);
  with_alpha(c + (detail - clamp(detail, -tolerance, tolerance)) * amount, c.a)
end
