#!/usr/bin/env bash
# Renders the pictures of docs/antialiasing.md.
set -euo pipefail
cd "$(dirname "$0")/../../.."
here=docs/images/antialiasing
checks=$(mktemp -d)/checks.png

./moire render -e 'pixel filter checks () grayColor((floor(x / 16 + 16) + floor(y / 16 + 16)) % 2) end' \
  -s 256x256 -o "$checks"
for sampling in bilinear auto; do
  ./moire render -e 'in(xy:[x, 1] / (1.05 - y))' "$checks" --edge wrap -s 320x320 --sampling $sampling \
    -o "$here/floor-$sampling.png"
  ./moire render tunnel samples/sample.jpg -s 320x214 --sampling $sampling --strip -o "$here/tunnel-$sampling.png"
done
for positions in 1 auto; do
  ./moire render mandelbrot -s 320x214 --supersample $positions -o "$here/mandelbrot-$positions.png"
done
rm -r "${checks%/*}"
