#!/usr/bin/env bash
# Renders the pictures of docs/language.md: NAME.jpg shows the example whose last filter is NAME.
set -euo pipefail
cd "$(dirname "$0")/../../.."

for name in $(sed -n 's,.*(images/language/\(.*\)\.jpg).*,\1,p' docs/language.md); do
  script=$(awk -v name="$name" '
    /^```/ { if (found) exit; text = ""; next }
    { text = text $0 "\n" }
    $0 ~ "filter " name " \\(" { found = 1 }
    END { printf "%s", text }' docs/language.md)
  ./moire render -e "$script" samples/sample.jpg -s 360x240 --supersample 4 --quality 85 --strip \
    -o "docs/images/language/$name.jpg"
done
