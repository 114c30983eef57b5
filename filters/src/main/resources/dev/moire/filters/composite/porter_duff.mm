# @tags over atop xor alpha compositing
filter porter_duff (
    image in,
    image layer "The source, scaled to cover the canvas; the first picture is the destination.",
    choice mode ("source_over", "source_in", "source_out", "source_atop", "destination_over",
                 "destination_in", "destination_out", "destination_atop", "xor", "plus",
                 "source", "destination", "clear")
      "Which parts of the two are kept.",
    float opacity: 0 - 1 (0.6) "The opacity of the layer.")
  "Combines two pictures by their alpha, with Porter and Duff's operators."
  source = weighted(faded(as_layer(layer), opacity));
  destination = weighted(in(xy));
  s = source.a;
  d = destination.a;
  source_share = [1, d, 1 - d, d, 1 - d, 0, 0, 1 - d, 1 - d, 1, 1, 0, 0][mode];
  destination_share = [1 - s, 0, 0, 1 - s, 1, s, 1 - s, s, 1 - s, 1, 0, 1, 0][mode];
  unweighted(min(source * source_share + destination * destination_share, 1))
end
