# @tags comic toon anime
# @srgb

function banded(colour, count, softness, chroma)
  c = toOKLab(colour);
  level = c[0] * count;
  c[0] = (floor(level) + smoothstep(0.5 - softness, 0.5 + softness, fract(level))) / count;
  c[1, 2] *= chroma;
  toRGBA(c)
end

filter cartoon (
    image in,
    int count: 2 - 16 (7) "The steps of lightness.",
    float width: 0.002 - 0.05 (0.008) "The width of the outlines.",
    float outline: 0 - 1 (0.85) "How dark they are.",
    choice style ("soft", "cel") "Cel keeps the edges crisp, and flattens what lies between them.")
  "Gives the picture flat, bright colours and inked outlines."
  if style == "soft" then
    fine = blurred(in, width);
    valley = gray(blurred(in, 1.8 * width)) - gray(fine);
    c = banded(fine, count, softness := 0.1, chroma := 1.4);
    ink = smoothstep(0.008, 0.02, valley)
  else
    flat = layer(surface_blur(layer(surface_blur(in, 3 * width, 0.2, 24)), 5 * width, 0.14, 24));
    valley = gray(blurred(flat, 0.9 * width)) - gray(blurred(flat, 0.45 * width));
    c = lerp(0.7, flat(xy), banded(flat(xy), count, softness := 0.15, chroma := 1.4));
    ink = smoothstep(0.01, 0.024, valley)
  end;
  with_alpha(c * (1 - outline * ink), in(xy).a)
end
