# @tags frequency separation detail
filter high_pass (
    image in,
    float radius: 0 - 0.3 (0.03) "The size of the detail that is kept.",
    float amount: 0 - 5 (1.5) "The contrast of the result.")
  "Keeps only the detail, on mid grey."
  c = in(xy);
  with_alpha(0.5 + (c - blurred(in, radius)) * amount, c.a)
end
