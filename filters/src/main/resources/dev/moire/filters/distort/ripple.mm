# @tags water drop pond
filter ripple (
    image in,
    float amount: 0 - 0.2 (0.035) "How far the picture is pushed.",
    float wavelength: 0.02 - 1 (0.22) "The distance between rings.",
    float radius: 0.1 - 4 (2.2) "Where the rings have died away.",
    float shine: 0 - 1 (0.4) "How much the slopes catch the light.",
    point centre (0, 0) "Where the stone fell.")
  "Sends rings across the picture, like a stone in a pond. Loops in time."
  p = to_local(centre);
  distance = length(p);
  strength = amount * smoothstep(0, wavelength, distance) * max(1 - distance / radius, 0);
  push = normalize(p) * strength * sin(2 * pi * (distance / wavelength - t));
  light = shine * tanh(dotp(push, xy:[-6, 8]) / wavelength);
  c = mirrored(in, from_local(p + push, centre));
  with_alpha(c * (1 + light), c.a)
end
