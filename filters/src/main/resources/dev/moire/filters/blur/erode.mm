# @tags minimum morphology shrink thin
filter erode (
    image in,
    float radius: 0 - 0.2 (0.02) "How far it grows; it is rounded to whole pixels.",
    choice shape ("round", "square") "What a point grows into. Round is an octagon.")
  "Grows what is dark or transparent: each channel takes the least value nearby."
  extreme(in, radius, shape == "round", sense := -1)
end
