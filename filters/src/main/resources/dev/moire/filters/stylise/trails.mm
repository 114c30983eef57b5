# @tags echo feedback ghost afterimage
filter trails (
    image in,
    float persistence: 0 - 1 (0.8) "How much of the frame before stays.",
    choice mode ("mix", "lighten") "Everything leaves a trail, or only what is brighter.",
    float zoom: 0.8 - 1.25 (1) "How much the trail grows in each frame.",
    float angle: -0.5 - 0.5 (0) "How far it turns anticlockwise in each frame, in radians.")
  "Lets what moves in an animation leave a fading trail. A still stays as it is."
  c = in(xy);
  old = previous(rotated(xy, -angle) / zoom);
  if mode == "mix" then
    over(faded(old, persistence), c)
  else
    unweighted(max(weighted(c), weighted(old) * persistence))
  end
end
