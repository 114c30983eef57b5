# @tags remove alpha matte opaque
filter flatten (
    image in,
    color background ("#ffffff") "The colour behind the picture.")
  "Fills what is transparent with a colour."
  over(in(xy), background)
end
