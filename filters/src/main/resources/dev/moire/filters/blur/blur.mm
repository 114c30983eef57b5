# @tags gaussian soften smooth
filter blur (
    image in,
    float radius: 0 - 0.3 (0.025) "The standard deviation.")
  "Blurs with a Gaussian, in the same time at any radius and with no fringe round cut-outs."
  blurred(in, radius)
end
