# @tags stitch theta insta360 360
# @shape 2:1
function through_lens(picture, d, fov, middle)
  spanned(picture, fisheye_position(d, fov, 0) * xy:[0.5, 1] + xy:[middle, 0])
end

filter from_dual_fisheye (
    image in,
    float fov: 3.1416 - 4.2 (3.4) "The field of view of each lens, in radians.",
    float softness: 0 - 1 (0.5) "How much of the lenses' overlap is blended.")
  "Stitches the two circles of a 360 camera, front on the left, into a panorama."
  d = panorama_direction();
  overlap = max(sin((fov - pi) / 2) * softness, 0.0001);
  mixed(smoothstep(-overlap, overlap, d.z),
        through_lens(in, d * v3:[-1, 1, -1], fov, 0.5),
        through_lens(in, d, fov, -0.5))
end
