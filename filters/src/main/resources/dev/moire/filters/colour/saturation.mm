filter saturation (
    image in,
    float amount: -1 - 2 (0.7) "-1 is grey, 0 changes nothing, and 1 doubles the chroma.",
    choice mode ("even", "vibrance") "Vibrance spares the colours that are strong already.")
  "Makes colours stronger or weaker at the same lightness."
  c = toOKLab(in(xy));
  share = if mode == 0 then 1 else 1 - smoothstep(0, 0.22, length(c[1, 2])) end;
  c[1, 2] = c[1, 2] * (1 + amount * share);
  toRGBA(c)
end
