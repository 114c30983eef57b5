# @tags tone grade rgb
filter curves (
    image in,
    curve all (0,0, 0.25,0.16, 0.75,0.86, 1,1) "Applied to each channel, after its own curve.",
    curve reds "Applied to the red channel.",
    curve greens "Applied to the green channel.",
    curve blues "Applied to the blue channel.")
  "Maps each level to another along curves."
  c = in(xy);
  # A curve is a table of 1024 steps; half a step more picks the nearest one.
  half = 0.5 / 1023;
  rgba:[all(reds(c.r + half) + half),
        all(greens(c.g + half) + half),
        all(blues(c.b + half) + half),
        c.a]
end
