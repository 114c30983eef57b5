function complex_plane(centre, zoom)
  "This pixel as a complex number, with centre in the middle and 1/zoom to the nearer edges."
  ri:(centre + xy / (min(X, Y) * zoom))
end

function escape_shade(z, steps)
  "From 0 to nearly 1 and without bands, how long z * z + c took to get beyond 16."
  smooth = max(steps + 1 - log(log(abs(z))) / log(2), 0);
  smooth / (smooth + 16)
end
