# @tags chaos logistic zircon
filter lyapunov (
    point centre (3.4, 3.4) "The two growth rates in the middle.",
    float zoom: 0.25 - 100 (1) "The magnification.",
    int iterations: 10 - 1000 (100) "Pairs of generations that are measured.",
    gradient colours ("#ffd84a", "#c07a10", "#140a04", "#0c2c6c", "#58a8e8")
      "The colours, from order to chaos.")
  "Maps order and chaos in a population whose growth rate swings between two values."
  rates = clamp(centre + xy * 0.6 / zoom, 0, 4);
  size = 0.5;
  total = 0;
  for i = -20 .. iterations - 1 do
    stretch = 1;
    for k = 0 .. 1 do
      size = rates[k] * size * (1 - size);
      stretch = stretch * rates[1 - k] * (1 - 2 * size)
    end;
    if i >= 0 then total += log(abs(stretch) + 1e-9) end
  end;
  colours(0.5 + 0.5 * tanh(1.2 * total / iterations))
end
