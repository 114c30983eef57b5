# @tags nadir zenith tripod 360
# @shape 1:1
filter extract_pole (
    image in,
    choice pole ("nadir", "zenith") "Straight down or straight up.",
    float fov: 0.2 - 2.8 (1.5708) "The field of view across the shorter side, in radians.")
  "Shows the ground or the sky of a panorama flat, for retouching. insert_pole puts it back."
  p = view_disc() * tan(fov / 2);
  panorama_sample(in, camera(0, (pole - 0.5) * pi, 0) * v3:[p.x, p.y, 1])
end
