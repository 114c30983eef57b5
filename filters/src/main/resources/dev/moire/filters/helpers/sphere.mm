# A direction is a v3 of any length: to the right, upwards and forwards.

function bearing(longitude, latitude)
  "The direction that lies to the right and above straight ahead by two angles."
  v3:[sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude)]
end

function panorama_direction()
  "The direction of this pixel, if the canvas is an equirectangular panorama."
  p = span();
  bearing(p.x * pi, p.y * pi / 2)
end

function panorama_sample(picture, d)
  "Samples an equirectangular panorama in a direction, with no seam behind or at the poles."
  panorama(picture, xy:[atan(d.x, d.z) / pi, atan(d.y, length(d[0, 2])) * 2 / pi])
end

function camera(yaw, pitch, roll)
  "The matrix that takes a direction in a turned camera to one in the panorama."
  m3x3:[cos(yaw), 0, sin(yaw), 0, 1, 0, -sin(yaw), 0, cos(yaw)]
    * m3x3:[1, 0, 0, 0, cos(pitch), sin(pitch), 0, -sin(pitch), cos(pitch)]
    * m3x3:[cos(roll), sin(roll), 0, -sin(roll), cos(roll), 0, 0, 0, 1]
end

function view_plane()
  "This pixel's position, where -1 and 1 are the left and right edges and the axes have one scale."
  span() * XY / X
end

function view_disc()
  "This pixel's position, where the unit circle touches the nearer edges of the canvas."
  span() * XY / half_side()
end

function stereographic_direction(p)
  "The direction of a point of the plane, whose unit circle is the front half of the sphere."
  v3:[2 * p.x, 2 * p.y, 1 - dotp(p, p)]
end

function lens_radius(angle, lens)
  "How far from the axis a fisheye puts a ray; lens 0 is equidistant, 1 equisolid, 2 stereographic."
  if lens == 0 then angle else if lens == 1 then sin(angle / 2) else tan(min(angle, 3) / 2) end end
end

function fisheye_direction(p, fov, lens)
  "The direction of a point in the unit circle of a fisheye picture."
  radius = length(p) * lens_radius(fov / 2, lens);
  angle =
    if lens == 0 then radius
    else if lens == 1 then 2 * asin(min(radius, 1)) else 2 * atan(radius) end
    end;
  side = normalize(p) * sin(angle);
  v3:[side[0], side[1], cos(angle)]
end

function fisheye_position(d, fov, lens)
  "Undoes fisheye_direction."
  side = xy:d[0, 1];
  normalize(side) * lens_radius(atan(length(side), d.z), lens) / lens_radius(fov / 2, lens)
end

function cube_camera(face)
  "The camera of a cube's face: 0 to 5 are right, left, up, down, front and back."
  camera([1, -1, 0, 0, 0, 2][face] * pi / 2, [0, 0, 1, -1, 0, 0][face] * pi / 2, 0)
end

function cube_grid(layout)
  "The columns and rows of a cube map; layout 0 is a grid, 1 a strip, 2 a cross."
  xy:[[3, 6, 4][layout], [2, 1, 3][layout]]
end

function cube_cell(face, layout)
  "The column and row of a face in a cube map, from the top left."
  columns = cube_grid(layout)[0];
  if layout == 2 then xy:[[2, 0, 1, 1, 1, 3][face], [1, 1, 0, 2, 1, 1][face]]
  else xy:[face % columns, floor(face / columns)]
  end
end
