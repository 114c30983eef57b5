# @tags theta lenses 360
# @shape 2:1
filter to_dual_fisheye (
    image in,
    float fov: 3.1416 - 4.2 (3.4) "The field of view of each lens, in radians.")
  "Shows a panorama as a 360 camera records it: the front on the left, the back on the right."
  back = span()[0] > 0;
  p = span() * xy:[2, 1] + xy:[1 - 2 * back, 0];
  d = fisheye_direction(p, fov, 0);
  faded(panorama_sample(in, if back then d * v3:[-1, 1, -1] else d end), coverage(length(p) - 1))
end
