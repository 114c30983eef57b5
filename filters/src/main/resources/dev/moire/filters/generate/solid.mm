filter solid (color tint ("#2f6fd0") "The colour.")
  "Fills the canvas with one colour."
  tint
end
