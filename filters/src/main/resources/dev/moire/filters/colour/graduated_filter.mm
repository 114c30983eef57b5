# @tags nd grad sky
# @srgb
filter graduated_filter (
    image in,
    float stops: -4 - 4 (-1.2) "The change of exposure on the filtered side.",
    color colour ("#ffe0d0") "The colour of the filter.",
    float angle: -3.1416 - 3.1416 (0) "Turns it anticlockwise from the top, in radians.",
    float width: 0.01 - 3 (1) "The width of the transition.",
    point centre (0, 0.1) "The middle of the transition.")
  "Darkens or tints one side of the picture, as a graduated filter does a sky."
  share = smoothstep(-width / 2, width / 2, dotp(to_local(centre), heading(angle + pi / 2)));
  exposed(in(xy), lerp(share, grayColor(1), toLinear(colour) * 2 ^ stops))
end
