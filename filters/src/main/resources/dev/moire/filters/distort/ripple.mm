filter ripple (
    image in,
    float amount: 0 - 0.2 (0.03) "How far the picture is pushed.",
    float wavelength: 0.02 - 1 (0.18) "The distance between rings.",
    float radius: 0.1 - 4 (1.8) "Where the rings have died away.",
    point centre (0, 0) "Where the stone fell.")
  "Sends rings across the picture, like a stone in a pond. Loops in time."
  p = to_local(centre);
  distance = length(p);
  strength = amount * smoothstep(0, wavelength, distance) * max(1 - distance / radius, 0);
  push = strength * sin(2 * pi * (distance / wavelength - t));
  mirrored(in, from_local(p + normalize(p) * push, centre))
end
