# A mountain lake in autumn, traced ray by ray. Lengths are kilometres, the water is at height 0,
# and colours are v3s of linear light.

function sun() normalize(v3:[-0.9, 0.3, 0.02]) end

function ground(p, octaves)
  ridges = (noiseRidgedMulti(octaves, 2.07, [p[0] * 0.2 + 3.1, p[1] * 0.2 + 1.2, 0.4]) + 1) / 2;
  hills = noise(min(octaves, 4), 0.45, 2.1, [p[0] * 1.1, p[1] * 1.1, 2.3]);
  out = length(p) + 0.35 * hills;
  island = p - xy:[-0.07, 0.04];
  smoothstep(1.5, 5, out) * (0.1 + 1.35 * ridges ^ 1.5)
    + smoothstep(0.7, 2, out) * (0.065 + 0.04 * hills) - 0.03
    + (0.05 + 0.012 * hills) * exp(-dotp(island, island) * 9)
end

# The tallest tree at a place: the height of its crown there, how far up the crown that is, the
# slope, and a random number.
function forest(p, floor_height)
  best = [0, 0, 0, 0, 0];
  for stand = 0 .. 1 do
    q = p * 105 + stand * xy:[0.5, 0.37];
    luck = scatter(floor(q), stand);
    offset = fract(q) - 0.5 - (luck - 0.5) * 0.24;
    up = 1 - length(offset) / 0.38;
    crown = (0.008 + 0.011 * luck[1]) * up;
    room = floor_height > 0.002 && floor_height < 0.15 + 0.3 * luck[0];
    if room && crown > best[0] then best = [crown, up, offset[0], offset[1], fract(luck[0] * 37)] end
  end;
  best
end

# How far a ray goes before it meets land or a tree; beyond the limit if it meets neither.
function march(eye, d, limit)
  far = 0.002;
  going = 1;
  while going && far < limit do
    p = eye + d * far;
    below = ground(xy:p[0, 2], 6);
    gap = p[1] - below;
    step = 0.45 * gap;
    if below < 0.45 then
      step = 0.6 * (gap - 0.02);
      if gap < 0.02 then
        leaves = 1 + 0.22 * noise(p * v3:[700, 1100, 700]);
        gap = gap - forest(xy:p[0, 2], below)[0] * leaves
      end
    end;
    going = gap > 0;
    if going then far = far + max(step, 0.0002 + 0.0008 * far) end;
    if p[1] > 2 then far = limit end
  end;
  far
end

function sunlit(p)
  light = 1;
  for i = 1 .. 14 do
    far = 0.012 * i * i;
    q = p + sun() * far;
    light = min(light, 14 * (q[1] + 0.015 - ground(xy:q[0, 2], 4)) / far)
  end;
  smoothstep(0, 1, light)
end

function haze(d)
  lerp(smoothstep(-0.4, 1, dotp(d, sun())), v3:[0.58, 0.68, 0.8], v3:[1.25, 0.9, 0.5])
end

function sky(d)
  up = max(d[1], 0);
  toward = max(dotp(d, sun()), 0);
  c = lerp(exp(-7 * up), v3:[0.025, 0.17, 0.52], haze(d) * v3:[1.3, 1.15, 0.95]);
  c = c + v3:[1, 0.7, 0.35] * (0.5 * toward ^ 24 + 6 * toward ^ 900);
  p = xy:d[0, 2] / (up + 0.16) * 0.9;
  density = fractal_noise(p, 8, 7) - 0.22;
  shade = smoothstep(-0.2, 0.9, fractal_noise(p + xy:sun()[0, 2] * 0.09, 5, 7) - 0.22);
  cloud = lerp(shade, v3:[1.5, 1.2, 0.95], v3:[0.36, 0.35, 0.48]);
  lerp(smoothstep(0, 0.55, density) * smoothstep(0, 0.12, up), c, cloud)
end

function land(p, far)
  spot = xy:p[0, 2];
  step = 0.0002 + 0.0006 * far;
  here = ground(spot, 11);
  normal = normalize(v3:[here - ground(spot + xy:[step, 0], 11), step,
                         here - ground(spot + xy:[0, step], 11)]);
  mottle = fractal_noise(spot * 5, 6, 1);
  c = v3:[0.16, 0.135, 0.125] * (1 + 0.4 * noise(4, 0.7, 2, p * v3:[9, 16, 9]));
  grass = lerp(0.5 + 0.5 * mottle, v3:[0.07, 0.13, 0.02], v3:[0.24, 0.2, 0.03]);
  c = lerp(1 - smoothstep(0.3, 0.55, here + 0.1 * mottle + 0.5 * (0.8 - normal[1])), c, grass);
  c = lerp(smoothstep(0.74, 0.82, here + 0.1 * mottle + 1.1 * (normal[1] - 0.75)), c, 0.85);
  c = lerp(1 - smoothstep(0.001, 0.003, here), c, v3:[0.24, 0.19, 0.12]);
  below = ground(spot, 6);
  tree = forest(spot, below);
  open = lerp(smoothstep(0.002, 0.004, below) * (1 - smoothstep(0.2, 0.45, below)), 1, 0.3);
  if tree[0] > 0 then
    kind = clamp(0.62 * tree[4] ^ 2 + 0.4 * mottle + 0.1, 0, 0.99) * 6;
    c = v3:[[0.014, 0.03, 0.11, 0.45, 0.5, 0.36][kind], [0.048, 0.075, 0.13, 0.27, 0.15, 0.05][kind],
            [0.02, 0.016, 0.016, 0.02, 0.015, 0.015][kind]];
    leaves = noise(2, 0.7, 2.2, p * v3:[700, 1100, 700]);
    normal = normalize(v3:[tree[2], 0.6 * length(tree[2, 3]), tree[3]]);
    open = (0.15 + tree[1]) * max(1.15 + 0.6 * leaves, 0.2)
  end;
  direct = v3:[3, 2.15, 1.35] * max(dotp(normal, sun()), 0) * sunlit(p);
  c * (direct + v3:[0.36, 0.44, 0.62] * (0.6 + 0.4 * normal[1])) * open
end

# A hot-air balloon, drawn on an upright card that faces the eye, over the colour c at distance far.
function balloon(c, eye, d, far, middle, size, first, second)
  facing = normalize((middle - eye) * v3:[1, 0, 1]);
  side = v3:[facing[2], 0, -facing[0]];
  travel = dotp(middle - eye, facing) / dotp(d, facing);
  hit = (eye + d * travel - middle) / size;
  u = dotp(hit, side);
  v = hit[1];
  if travel > 0 && travel < far && abs(u) < 1 && abs(v) < 1.8 then
    girth = if v > -0.55 then sqrt(max(1 - v * v, 0)) else 0.835 + 0.659 * (v + 0.55) - 0.2 * (v + 0.55) ^ 2 end;
    if v > -1.32 && abs(u) < girth then
      gore = asin(u / girth) * 8 / pi + 8.3;
      normal = normalize(side * (u + 0.3 * (fract(gore) - 0.5)) + v3:[0, max(v, -0.55), 0]
                         - facing * sqrt(girth * girth - u * u));
      cloth = if (floor(gore) + (abs(v + 0.1 + 0.2 * abs(fract(gore) - 0.5)) < 0.18)) % 2 then first else second end;
      c = cloth * (v3:[0.34, 0.36, 0.44] + v3:[1.7, 1.35, 0.95] * max(0.25 + 0.75 * dotp(normal, sun()), 0))
    end;
    if v < -1.32 && v > -1.56 && abs(abs(u) - 0.1 - 0.4 * (v + 1.56)) < 0.008 then c = v3:[0.03, 0.02, 0.02] end;
    if abs(v + 1.64) < 0.09 && abs(u) < 0.115 then c = v3:[0.2, 0.09, 0.03] * (1 - 6 * u) end
  end;
  c
end

function landscape(direction)
  "The colour seen in a direction from above an island in the lake."
  eye = v3:[0, 0.075, 0];
  d = normalize(direction);
  total = v3:[0, 0, 0];
  share = 1;
  while share > 0 do
    limit = if d[1] < 0 then min(-eye[1] / d[1], 14) else 14 end;
    far = min(march(eye, d, limit), limit);
    p = eye + d * far;
    if far < limit || far == 14 then
      c = if far == 14 then sky(d) else lerp(exp(-0.022 * far), haze(d) * v3:[0.5, 0.7, 1], land(p, far)) end;
      c = balloon(c, eye, d, far, v3:[-0.4, 0.36, 1.3], 0.046, v3:[0.02, 0.2, 0.7], v3:[0.85, 0.85, 0.8]);
      c = balloon(c, eye, d, far, v3:[-0.13, 0.3, 1.1], 0.02, v3:[0.6, 0.03, 0.35], v3:[0.9, 0.4, 0.02]);
      c = balloon(c, eye, d, far, v3:[0.09, 0.255, 0.62], 0.05, v3:[0.8, 0.025, 0.015], v3:[0.95, 0.62, 0.03]);
      c = balloon(c, eye, d, far, v3:[-0.17, 0.19, -0.2], 0.04, v3:[0.6, 0.03, 0.35], v3:[0.85, 0.85, 0.8]);
      c = balloon(c, eye, d, far, v3:[0.3, 0.19, -0.08], 0.036, v3:[0.9, 0.25, 0.02], v3:[0.02, 0.3, 0.4]);
      total = total + c * share;
      share = 0
    else
      # The lake: turquoise in the shallows, and a mirror at a glancing angle.
      ripple = noise_vector(xy:p[0, 2] * xy:[70, 190], 2, 3) * 0.007 / (1 + 2 * far);
      mirror = 0.2 + 0.75 * (1 + d[1]) ^ 4;
      depth = -ground(xy:p[0, 2], 4);
      total = lerp(exp(-110 * depth), v3:[0.002, 0.075, 0.12], v3:[0.1, 0.42, 0.33]) * (1 - mirror);
      eye = p * v3:[1, 0, 1] + v3:[0, 0.0002, 0];
      d = normalize(v3:[d[0] + ripple[0], abs(d[1] + 2 * ripple[1]), d[2]]);
      share = mirror
    end
  end;
  light = (1 - exp(-1.7 * total)) ^ 1.15;
  toSRGB(rgbColor(light[0], light[1], light[2]))
end
