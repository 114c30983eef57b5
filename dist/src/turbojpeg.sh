#!/usr/bin/env bash
# turbojpeg.sh FOLDER: copies this system's libjpeg-turbo and its licence into the subfolders native
# and licences, for those who have none. It needs no library but C's.
set -euo pipefail

for library in /usr/lib/*-linux-gnu/libturbojpeg.so.0 /usr/lib{64,}/libturbojpeg.so.0 \
  /opt/libjpeg-turbo/lib64/libturbojpeg.so.0 \
  {/opt/homebrew,/usr/local}/opt/jpeg-turbo/lib/libturbojpeg.0.dylib; do
  if [[ -e $library ]]; then
    mkdir -p "$1/native" "$1/licences"
    install -m 644 "$library" "$1/native/${library##*/}"
    for licence in /usr/share/doc/libturbojpeg0/copyright /usr/share/licenses/libjpeg-turbo/LICENSE.md \
      "${library%/*}/../share/doc/libjpeg-turbo/LICENSE.md" /opt/libjpeg-turbo/doc/LICENSE.md; do
      [[ -e $licence ]] && install -m 644 "$licence" "$1/licences/libjpeg-turbo.txt" && exit 0
    done
  fi
done
echo "the archive brings libjpeg-turbo and its licence: apt install libturbojpeg0, or brew install jpeg-turbo" >&2
exit 1
