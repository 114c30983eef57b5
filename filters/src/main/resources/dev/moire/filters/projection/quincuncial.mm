# @tags peirce square 360
# @shape 1:1
filter quincuncial (
    image in,
    float zoom: 0.2 - 2 (1) "At 1 the whole sphere fills a square on the shorter side.",
    float yaw: -3.1416 - 3.1416 (0) "Turns the view to the right, in radians.",
    float pitch: -1.5708 - 1.5708 (-1.5708) "Tilts the view upwards, in radians.",
    float roll: -3.1416 - 3.1416 (0) "Turns the picture anticlockwise, in radians.")
  "Maps a panorama onto Peirce's square, which keeps small shapes true and tiles the plane."
  w = -ell_jac_cn((ri:view_disc() / zoom + 1) * ell_int_Kcomp(sqrt(0.5)), 0.5);
  panorama_sample(in, camera(yaw, pitch, roll) * stereographic_direction(w))
end
