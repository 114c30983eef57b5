stretched filter at_time (stretched image in, float time)
  "An image as it is at one time. A native filter would otherwise see it at time 0."
  in(xy, time)
end
