filter duotone (
    image in,
    color dark ("#24063f") "The ink for the shadows.",
    color light ("#ffcfa0") "The ink for the highlights.")
  "Prints the picture in two inks, blended in OKLab."
  c = in(xy);
  faded(toRGBA(lerp(smoothstep(-0.15, 1, gray(c)), toOKLab(dark), toOKLab(light))), alpha(c))
end
