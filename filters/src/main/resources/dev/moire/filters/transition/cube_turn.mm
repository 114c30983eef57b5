# @tags 3d rotate box

# A face of the cube, turned by an angle, as seen from a distance.
function cube_side(picture, angle, distance)
  eye = rotated(xy:[0, distance], angle);
  ray = rotated(xy:[x / X, -3], angle);
  travel = (1 - eye.y) / ray.y;
  p = xy:[(eye.x + ray.x * travel) * X, y * travel];
  seen = (eye.y > 1 && travel > 0) * on_canvas(p);
  faded(darkened(covering(picture, p), 0.7 * (1 - cos(angle))), seen)
end

filter cube_turn (
    image in,
    image next "The picture to arrive at.",
    float progress: 0 - 1 (0.5) "0 shows the first picture, and 1 the next.",
    color background ("#00000000") "The colour behind the cube.")
  "Turns a box that has the two pictures on its sides."
  angle = smoothstep(0, 1, progress) * pi / 2;
  distance = 4 + 0.8 * sin(2 * angle);
  sides = over(cube_side(in, -angle, distance), cube_side(next, pi / 2 - angle, distance));
  over(sides, background)
end
