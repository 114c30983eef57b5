# @tags swirl vortex whirl
filter twirl (
    image in,
    float angle: -12.6 - 12.6 (4) "How far the middle turns anticlockwise, in radians.",
    float radius: 0.01 - 3 (1) "Where the twirl has faded out.",
    point centre (0, 0) "The eye of the twirl.")
  "Swirls the picture like a whirlpool."
  p = xy - centre;
  turn = angle * max(1 - length(p) / (radius * min(X, Y)), 0) ^ 2;
  in(centre + xy:(ri:p * ri:[cos(turn), -sin(turn)]))
end
