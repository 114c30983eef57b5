#!/usr/bin/env bash
# try.sh ARCHIVE: uses the archive as a newcomer would, read-only and in a folder with spaces, with a
# new home and no Java on the PATH. A module that the runtime lacks shows up here.
set -euo pipefail

work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
mkdir "$work/my programs" "$work/home" "$work/tools"
tar -xzf "$1" -C "$work/my programs" --strip-components=1
chmod -R a-w "$work/my programs"
for tool in bash find mkdir readlink rm sync touch; do
  ln -s "$(command -v "$tool")" "$work/tools"
done
ln -s "../my programs/bin/moire" "$work/tools/moire"
cd "$work/home"
: >"$work/start"

moire() {
  env -i HOME="$work/home" PATH="$work/tools" "$work/tools/moire" "$@"
}

moire --version | grep -E '[0-9]+\.[0-9]+'
# This is large enough for Moire to ask the system about its free memory.
moire render mandelbrot -s 3000x2000 -o in.jpg
for format in png tif gif bmp; do
  moire render twirl in.jpg -s 64x48 --then blur -o "small.$format"
done
moire batch invert small.* -o out --json | grep '"written": 4'
moire info small.tif | grep 64x48
moire completion | bash -n
moire gimp install plug-ins
[[ $(<plug-ins/moire/launcher.txt) -ef $work/tools/moire ]]

ls "$work/my programs/lib/native"/libturbojpeg.* >/dev/null
(
  cd "$work/my programs"
  grep -o 'licences/[^ ,]*\.txt' NOTICE.txt | sort -u | diff - <(find licences -type f -size +1 | sort)
  [[ -s runtime/legal/java.base/LICENSE ]]
)

[[ -n $(find . -name '*.aot' -size +1) ]] || { echo "no ahead-of-time cache was made" >&2; exit 1; }
[[ -z $(find "$work/my programs" -newer "$work/start") ]] || { echo "it wrote to itself" >&2; exit 1; }
