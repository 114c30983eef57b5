# @tags circle reflection inside out
filter inversion (
    image in,
    float radius: 0.05 - 2 (0.7) "The circle that stays in place.",
    point centre (0, 0) "The middle of the circle.")
  "Turns the picture inside out through a circle."
  p = to_local(centre);
  mirrored(in, from_local(p * radius ^ 2 / dotp(p, p), centre))
end
