# @tags false colour palette heat thermal
filter gradient_map (
    image in,
    gradient colours ("#0b0630", "#7a1d6d", "#e8552e", "#fdc73c", "#fffde0")
      "The new colours, from black to white.",
    float amount: 0 - 1 (1) "The strength of the effect.")
  "Recolours the picture by its brightness."
  c = in(xy);
  painted(c, colours(gray(c)), amount)
end
