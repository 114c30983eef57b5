# @tags tiny planet 360
# @shape 1:1
filter little_planet (
    image in,
    float zoom: 0.2 - 4 (1) "Makes the planet larger.",
    float angle: -3.1416 - 3.1416 (0) "Spins the planet anticlockwise, in radians.",
    float tilt: -1.5708 - 1.5708 (0) "Looks away from the pole, in radians.",
    choice pole ("nadir", "zenith") "The zenith in the middle makes a tunnel of sky.",
    point centre (0, 0) "Where the planet is.")
  "Curls a panorama into a tiny world under its own sky."
  pitch = if pole == "nadir" then tilt - pi / 2 else pi / 2 - tilt end;
  d = stereographic_direction(to_local(centre) * 1.8 / zoom);
  panorama_sample(in, camera(if pole == "nadir" then angle else -angle end, pitch, 0) * d)
end
