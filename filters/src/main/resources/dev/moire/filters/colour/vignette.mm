# @tags dark corners falloff vintage
filter vignette (
    image in,
    float amount: 0 - 1 (0.8) "How strong it is in the corners.",
    float start: 0 - 1 (0.35) "Where it begins, from the centre to the corners.",
    color colour ("#000000") "The colour that the corners fade to.",
    point centre (0, 0) "The spot that stays clear.")
  "Darkens the picture towards its corners."
  out = length((xy - centre) / XY) / sqrt(2);
  painted(in(xy), colour, amount * smoothstep(start, 1.05, out))
end
