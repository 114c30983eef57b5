# @tags fill blank background
filter solid (color colour ("#2f6fd0") "The colour.")
  "Fills the canvas with one colour."
  colour
end
