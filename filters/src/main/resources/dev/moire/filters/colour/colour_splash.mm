# @tags selective pop isolate
# @srgb
filter colour_splash (
    image in,
    color key ("#dc1e1e") "The hue that is kept.",
    float tolerance: 0.02 - 3 (0.3) "How far a hue may be from it, in radians.")
  "Keeps one hue and turns the rest grey."
  c = toOKLCh(in(xy));
  apart = acos(cos(c[2] - toOKLCh(key)[2]));
  c[1] = c[1] * (1 - smoothstep(0.6 * tolerance, 1.4 * tolerance, apart));
  toRGBA(c)
end
