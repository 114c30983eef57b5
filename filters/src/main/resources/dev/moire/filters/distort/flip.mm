# @tags mirror reverse upside down
filter flip (
    image in,
    choice direction ("horizontal", "vertical", "both") "Which sides change places.")
  "Swaps left and right, or top and bottom."
  clamped(in, xy * xy:[[-1, 1, -1][direction], [1, -1, -1][direction]])
end
