function revealed(picture, next, order, progress, softness)
  "This pixel of a transition in which pixels change in an order from 0 to 1."
  width = max(softness, 0.002);
  share = smoothstep(0, width, progress * (1 + width) - clamp(order, 0, 1));
  mixed(share, covering(picture, xy), covering(next, xy))
end
