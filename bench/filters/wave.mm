# A separable wave: one sine depends on the row alone, the other on the column alone.
filter wave (image in, float amplitude: 0-0.2 (0.03), float frequency: 0-100 (20))
  in(xy + xy:[sin(y * frequency), sin(x * frequency)] * amplitude)
end
