# @tags orton dreamy glamour portrait
filter soft_focus (
    image in,
    float amount: 0 - 1 (0.9) "The strength of the effect.",
    float radius: 0.005 - 0.3 (0.035) "How far the haze spreads.")
  "Lays a rich, dreamy haze over the sharp picture: the Orton effect."
  c = in(xy);
  soft = blurred(in, radius);
  haze = screened(soft, soft);
  with_alpha(lerp(amount, c, lerp(0.3, screened(c, c), haze) * haze), c.a)
end
