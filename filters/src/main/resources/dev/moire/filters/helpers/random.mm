function scramble(n)
  "The remainder of a whole number below 2^24 by the prime 2039."
  n - floor(n / 2039) * 2039
end

function scatter(cell, seed)
  "Two random numbers in 0..1 for a pair of whole numbers; the same on every machine."
  i = scramble(cell[0] + seed * 211);
  j = scramble(cell[1] + seed * 503);
  k = scramble(i * i + j * 1117 + 71);
  l = scramble(k * k + j * j + i * 733);
  m = scramble(l * l + k * 389);
  xy:[m, scramble(m * m + l * 911 + i * 157)] / 2039
end

function fractal_noise(p, octaves, seed)
  "Smooth noise of the plane, mostly within -1..1, with features about 1 across."
  noise(octaves, 0.5, 2.03, [p.x + 17.3, p.y + 5.9, seed * 1.618 + 0.37])
end

function noise_vector(p, octaves, seed)
  "Two unrelated values of fractal_noise."
  xy:[fractal_noise(p, octaves, seed), fractal_noise(p, octaves, seed + 1000)]
end

function cell_site(cell, seed)
  "The random point that belongs to a unit square."
  cell + 0.1 + scatter(cell, seed) * 0.8
end

function nearest_site(p, seed)
  "The cell_site nearest to a position: the heart of its Voronoi cell."
  best = p + 9;
  for j = -1 .. 1 do
    for i = -1 .. 1 do
      site = cell_site(floor(p) + xy:[i, j], seed);
      if dotp(site - p, site - p) < dotp(best - p, best - p) then best = site end
    end
  end;
  best
end

function border_distance(p, own, seed)
  "How far a position lies inside the Voronoi cell of its nearest site."
  least = 9;
  for j = -1 .. 1 do
    for i = -1 .. 1 do
      site = cell_site(floor(own) + xy:[i, j], seed);
      if i != 0 || j != 0 then
        least = min(least, dotp((site + own) / 2 - p, normalize(site - own)))
      end
    end
  end;
  least
end
