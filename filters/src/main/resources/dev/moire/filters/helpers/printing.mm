function ink_share(tone, threshold, size)
  "How much of this pixel is inked by a screen whose threshold rises and falls in size half sides."
  # The edge narrows towards black and white, so that the mean is the tone at any resolution.
  edge = min(2 * pixel_length() / size, 2 * min(tone, 1 - tone));
  if edge > 0 then clamp(0.5 + (tone - threshold) / edge, 0, 1) else tone > 0 end
end

function line_screen(v)
  "A threshold that is 0 halfway between whole numbers, and 1 at them."
  abs(2 * fract(v) - 1)
end

function dot_screen(p)
  "A threshold for round dots that join into a chequerboard."
  hill = sum(cos(p * 2 * pi)) / 2;
  # The power gives each threshold about the same area.
  0.5 - sign(hill) * abs(hill) ^ 0.68 / 2
end
