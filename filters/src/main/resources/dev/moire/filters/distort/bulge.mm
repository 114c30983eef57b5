# @tags pinch bloat inflate
filter bulge (
    image in,
    float amount: -1 - 1 (0.6) "Above 0 the middle swells; below, it is pinched.",
    float radius: 0.05 - 3 (1) "Where the effect has faded out.",
    point centre (0, 0) "The middle of the bulge.")
  "Swells or pinches a round part of the picture."
  p = to_local(centre);
  weight = max(1 - dotp(p, p) / radius ^ 2, 0) ^ 2;
  mirrored(in, from_local(p * (1 - amount * weight * 0.95), centre))
end
