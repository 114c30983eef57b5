# @tags sine wobble flag
filter wave (
    image in,
    float amount: 0 - 0.5 (0.06) "The height of a wave.",
    float wavelength: 0.02 - 3 (0.6) "The distance between crests.",
    float angle: -3.1416 - 3.1416 (0) "The way the waves travel, in radians.",
    choice shape ("sine", "zigzag") "Round or pointed crests.")
  "Makes the picture wave like a flag. Loops in time."
  phase = dotp(xy, heading(angle)) / (wavelength * half_side()) - t;
  height = if shape == "sine" then sin(2 * pi * phase) else zigzag(4 * phase) end;
  mirrored(in, xy - heading(angle + pi / 2) * height * amount * half_side())
end
