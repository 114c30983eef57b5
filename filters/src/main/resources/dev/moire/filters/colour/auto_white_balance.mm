# @tags automatic grey world awb neutralise
# @srgb
filter auto_white_balance (
    image in,
    choice mode ("average", "highlights") "What is taken to be neutral.",
    float amount: 0 - 1 (1) "How much of the cast goes.")
  "Finds a colour cast and removes it, at the same brightness."
  cast = max(toLinear(if mode == "average" then mean(in) else percentile(in, 0.98) end), 0.001);
  exposed(in(xy), (luminance(cast) / cast) ^ amount)
end
