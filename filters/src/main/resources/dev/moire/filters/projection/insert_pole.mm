# @tags nadir zenith tripod 360
stretched filter insert_pole (
    stretched image in,
    image patch "A retouched picture from extract_pole, or a logo.",
    choice pole ("nadir", "zenith") "Straight down or straight up.",
    float fov: 0.2 - 2.8 (1.5708) "The field of view across the patch's shorter side, in radians.",
    float softness: 0 - 1 (0.1) "How much of the patch fades out towards its border.")
  "Lays a flat picture on the ground or the sky of a panorama, and leaves the rest untouched."
  d = panorama_direction() * camera(0, (pole - 0.5) * pi, 0);
  corner = extent(patch);
  p = xy:d[0, 1] / (d.z * tan(fov / 2)) * min(corner.x, corner.y) / corner;
  inside = if d.z > 0 then 1 - max(abs(p.x), abs(p.y)) else 0 end;
  c = in(xy);
  if inside > 0 then
    c = over(faded(spanned(patch, p), smoothstep(0, softness + 0.0001, inside)), c)
  end;
  c
end
