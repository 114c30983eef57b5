# @tags matrix swap rgb infrared
filter channel_mixer (
    image in,
    color reds ("#0000ff") "What pure red becomes.",
    color greens ("#00ff00") "What pure green becomes.",
    color blues ("#ff0000") "What pure blue becomes.")
  "Replaces the three primaries; the default swaps red and blue."
  c = in(xy);
  with_alpha(reds * c.r + greens * c.g + blues * c.b, c.a)
end
