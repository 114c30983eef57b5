# Several octaves of gradient noise.
filter clouds (int octaves: 1-10 (5), float size: 1-20 (4))
  cover = noise(octaves, 0.5, 2, [x * size, y * size, 0.37]);
  lerp(clamp(cover + 0.4, 0, 1), rgbColor(0.2, 0.4, 0.8), grayColor(1))
end
