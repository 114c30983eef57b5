# ./moire render samples/sample.mm -L samples -s 1500x1000 --supersample 2 --quality 85 -o samples/sample.jpg
filter sample ()
  "A mountain lake in autumn, with balloons."
  p = view_plane() * 0.62;
  landscape(v3:[p[0], p[1] + 0.06, 1])
end
