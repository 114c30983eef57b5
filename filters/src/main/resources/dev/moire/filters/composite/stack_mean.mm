# @tags average astro stacking denoise
filter stack_mean (images in)
  "Averages any number of aligned photos, to remove noise or to feign a long exposure."
  total = rgba:[0, 0, 0, 0];
  for i = 0 .. count(in) - 1 do total += weighted(in(xy, i)) end;
  unweighted(total / count(in))
end
