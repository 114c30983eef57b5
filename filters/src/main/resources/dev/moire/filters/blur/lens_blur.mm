# @tags bokeh defocus depth of field
filter lens_blur (
    image in,
    float radius: 0 - 0.2 (0.04) "The size of a disc of light.",
    float highlights: 0 - 1 (0.6) "How much bright spots stand out.",
    int samples: 4 - 256 (96) "More samples are smoother and slower.")
  "Throws the picture out of focus, so that bright spots become discs."
  defocused(in, radius, highlights, samples)
end
