function on_canvas(p)
  "How much of this pixel a sheet of the canvas's size covers, if the pixel shows its position p."
  coverage(box_distance(p, XY) / half_side() - pixel_length())
end

function revealed(picture, next, order, progress, softness)
  "This pixel of a transition in which pixels change in an order from 0 to 1."
  width = max(softness, 0.002);
  share = smoothstep(0, width, progress * (1 + width) - clamp(order, 0, 1));
  mixed(share, as_layer(picture), as_layer(next))
end
