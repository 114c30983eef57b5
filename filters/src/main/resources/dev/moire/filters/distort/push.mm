# @tags liquify smudge warp
filter push (
    image in,
    point source (0, 0) "The spot that is taken hold of.",
    point target (0.2, 0.12) "Where it is put.",
    float radius: 0.05 - 3 (1) "How much is dragged along.")
  "Drags one spot of the picture to another, as if it were soft clay."
  weight = 1 - smoothstep(0, radius, length(to_local(target)));
  mirrored(in, xy + (source - target) * weight)
end
