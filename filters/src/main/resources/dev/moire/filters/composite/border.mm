# @tags frame margin rounded corners
filter border (
    image in,
    float width: 0 - 0.5 (0.06) "The width of the border.",
    float radius: 0 - 1 (0.2) "The radius of the outer corners.",
    color colour ("#f6f1e7") "The colour of the border.")
  "Rounds the picture's corners and draws a border inside its edges."
  outside = box_distance(view_disc(), XY / half_side() - radius) - radius;
  faded(over(faded(colour, (width > 0) * coverage(-outside - width)), in(xy)), coverage(outside))
end
