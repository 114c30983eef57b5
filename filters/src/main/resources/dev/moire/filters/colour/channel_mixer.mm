filter channel_mixer (
    image in,
    color reds ("#2060c0") "What pure red becomes.",
    color greens ("#df3020") "What pure green becomes.",
    color blues ("#006f1f") "What pure blue becomes.")
  "Replaces the three primaries; the default looks like infrared film."
  c = in(xy);
  with_alpha(reds * red(c) + greens * green(c) + blues * blue(c), alpha(c))
end
