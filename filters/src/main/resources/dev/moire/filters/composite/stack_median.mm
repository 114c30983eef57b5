# @tags tourists stacking astro clean plate
filter weighted_stack (images in)
  weighted(in(xy, t))
end

filter stack_median (images in)
  "Takes the middle value of any number of aligned photos, which removes whatever moves."
  values = weighted_stack(in);
  total = count(in);
  c = ranked(values, total, ceil(total / 2));
  if total % 2 == 0 then c = (c + ranked(values, total, total / 2 + 1)) / 2 end;
  unweighted(c)
end
