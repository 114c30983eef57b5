# ./moire render samples/panorama.mm -L samples -s 2048x1024 --supersample 2 --quality 85 -o samples/panorama.jpg
filter panorama ()
  "The whole sphere round the sample's viewpoint."
  landscape(panorama_direction())
end
