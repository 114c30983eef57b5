# HSV grading: turns the hue, scales the saturation and bends the value.
filter grade (image in, float shift: 0-1 (0.1), float saturation: 0-2 (1.2),
              float power: 0.1-3 (0.8))
  c = toHSVA(in(xy));
  toRGBA(hsva:[(c[0] + shift) % 1, c[1] * saturation, c[2] ^ power, c[3]])
end
