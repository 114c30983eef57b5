# @tags mix dip to black
filter crossfade (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
    color through ("#00000000") "A colour to pass through on the way.")
  "Fades from one picture to the next."
  c = mixed(progress, as_layer(in), as_layer(next));
  over(faded(through, 1 - abs(2 * progress - 1)), c)
end
