# @tags two tone tint poster
# @srgb
filter duotone (
    image in,
    color dark ("#1c0336") "The ink for the shadows.",
    color light ("#ffcfa0") "The ink for the highlights.")
  "Prints the picture in two inks, blended in OKLab."
  c = in(xy);
  faded(toRGBA(lerp(clamp(gray(c), 0, 1), toOKLab(dark), toOKLab(light))), c.a)
end
