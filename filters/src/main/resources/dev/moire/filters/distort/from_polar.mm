# @tags unwrap unroll
filter from_polar (
    image in,
    float radius: 0.1 - 3 (1) "The circle that becomes the top edge.",
    float angle: -3.1416 - 3.1416 (0) "Turns the cut anticlockwise, in radians.")
  "Cuts a disc of the picture open and unrolls it; the reverse of to_polar."
  p = heading(angle + pi / 2 - span()[0] * pi) * radius * (span()[1] + 1) / 2;
  corner = extent(in);
  spanned(in, p * min(corner.x, corner.y) / corner)
end
