# @tags multiply screen overlay mix layers

# The formulas are those of the W3C's Compositing and Blending, level 1.

function hard_light(under, top)
  if top <= 0.5 then 2 * under * top else 1 - 2 * (1 - under) * (1 - top) end
end

function soft_light(under, top)
  lifted = if under <= 0.25 then ((16 * under - 12) * under + 4) * under else sqrt(under) end;
  under + (2 * top - 1) * if top <= 0.5 then under * (1 - under) else lifted - under end
end

function dodge(under, top)
  if under == 0 then 0 else if top == 1 then 1 else min(under / (1 - top), 1) end end
end

function blend_channel(mode, under, top)
  v = top;
  if mode == 0 then v = under * top end;
  if mode == 2 then v = under + top - under * top end;
  if mode == 3 then v = hard_light(top, under) end;
  if mode == 4 then v = min(under, top) end;
  if mode == 5 then v = max(under, top) end;
  if mode == 6 then v = dodge(under, top) end;
  if mode == 7 then v = 1 - dodge(1 - under, 1 - top) end;
  if mode == 8 then v = hard_light(under, top) end;
  if mode == 9 then v = soft_light(under, top) end;
  if mode == 10 then v = abs(under - top) end;
  if mode == 11 then v = under + top - 2 * under * top end;
  v
end

function lowest(c) min(min(c[0], c[1]), c[2]) end
function highest(c) max(max(c[0], c[1]), c[2]) end
function brightness(c) 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2] end

function with_range_of(c, model)
  (c - lowest(c)) / (highest(c) - lowest(c)) * (highest(model) - lowest(model))
end

function with_brightness_of(c, model)
  level = brightness(model);
  tint = c - brightness(c);
  fit = 1;
  if level + lowest(tint) < 0 then fit = -level / lowest(tint) end;
  if level + highest(tint) > 1 then fit = (1 - level) / highest(tint) end;
  level + tint * fit
end

filter blend (
    image in,
    image layer "The picture on top, scaled to cover the canvas.",
    choice mode ("multiply", "normal", "screen", "overlay", "darken", "lighten", "colour_dodge",
                 "colour_burn", "hard_light", "soft_light", "difference", "exclusion",
                 "hue", "saturation", "colour", "luminosity")
      "How the colours combine.",
    float opacity: 0 - 1 (1) "The opacity of the layer.")
  "Lays one picture on another in one of the standard blend modes."
  under = clamp(in(xy), 0, 1);
  top = clamp(as_layer(layer), 0, 1);
  c = rgbColor(blend_channel(mode, under[0], top[0]),
               blend_channel(mode, under[1], top[1]),
               blend_channel(mode, under[2], top[2]));
  if mode == "hue" then c = with_brightness_of(with_range_of(top, under), under) end;
  if mode == "saturation" then c = with_brightness_of(with_range_of(under, top), under) end;
  if mode == "colour" then c = with_brightness_of(top, under) end;
  if mode == "luminosity" then c = with_brightness_of(under, top) end;
  over(with_alpha(lerp(under.a, top, c), top.a * opacity), under)
end
