# A twirl that fades out at the rim of the largest ellipse in the picture.
stretched filter twirl (stretched image in, float angle: -10-10 (4))
  in(ra:[r, a + angle * max(1 - r, 0) ^ 2])
end
