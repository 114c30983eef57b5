# @tags push swipe
filter slide (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
    choice direction ("left", "right", "up", "down") "The way the pictures move.",
    choice mode ("push", "cover", "uncover") "Whether both move, or the next, or the first.")
  "Slides the next picture in."
  way = xy:[[-1, 1, 0, 0][direction], [0, 0, 1, -1][direction]];
  moved = 2 * smoothstep(0, 1, progress);
  if dotp(span(), way) < moved - 1 then
    covering(next, xy - way * XY * (moved - 2) * (mode != "uncover"))
  else
    covering(in, xy - way * XY * moved * (mode != "cover"))
  end
end
