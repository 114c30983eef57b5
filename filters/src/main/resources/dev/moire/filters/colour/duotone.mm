filter duotone (
    image in,
    color dark ("#1b1464") "The ink for the shadows.",
    color light ("#ffd08a") "The ink for the highlights.")
  "Prints the picture in two inks, blended in OKLab."
  c = in(xy);
  faded(toRGBA(lerp(smoothstep(0, 1, gray(c)), toOKLab(dark), toOKLab(light))), alpha(c))
end
