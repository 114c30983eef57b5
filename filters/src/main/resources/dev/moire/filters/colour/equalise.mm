# @tags histogram automatic contrast
stretched filter brightness (stretched image in)
  c = in(xy);
  grayaColor(gray(c), c.a)
end

filter equalise (image in, float amount: 0 - 1 (1) "How far the tones move.")
  "Spreads the tones so that each is about as common as any other."
  tones = brightness(in);
  c = in(xy);
  rank = 0;
  for i = 0 .. 31 do
    low = percentile(tones, i / 32).r;
    high = percentile(tones, (i + 1) / 32).r;
    rank += clamp(0.5 + (gray(c) - (low + high) / 2) / max(high - low, 1 / 255), 0, 1) / 32
  end;
  range = maximum(tones).r - minimum(tones).r;
  spread = with_alpha(rank + (c - gray(c)) / clamp(range, 0.4, 1), c.a);
  if range > 0.001 then lerp(amount, c, spread) else c end
end
