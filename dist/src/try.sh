#!/usr/bin/env bash
# try.sh ARCHIVE: uses the archive as a newcomer would, read-only and in a folder with spaces, with a
# new home, no Java on the PATH and no root's rights. A module that the runtime lacks shows up here.
set -euo pipefail

work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
mkdir "$work/my programs" "$work/home" "$work/tools"
tar -xzf "$1" -C "$work/my programs" --strip-components=1
chmod -R a-w "$work/my programs"
for tool in bash find mkdir readlink rm sync touch; do
  ln -s "$(command -v "$tool")" "$work/tools"
done
for tool in ffmpeg ffprobe; do
  if command -v "$tool" >/dev/null; then ln -s "$(command -v "$tool")" "$work/tools"; fi
done
ln -s "../my programs/bin/moire" "$work/tools/moire"
cd "$work/home"
: >"$work/start"

as_user=(env)
if ((EUID == 0)) && command -v setpriv >/dev/null; then
  chmod a+rx "$work" && chown 65534 "$work/home"
  as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups env)
fi

moire() {
  "${as_user[@]}" -i HOME="$work/home" PATH="$work/tools" "$work/tools/moire" "$@"
}

moire --version | grep -E '[0-9]+\.[0-9]+'
# This is large enough for Moire to ask the system about its free memory.
moire render mandelbrot -s 3000x2000 -o in.jpg
for format in png tif gif bmp; do
  moire render twirl in.jpg -s 64x48 --then blur -o "small.$format"
done
moire batch invert small.* -o out --json | grep '"written": 4'
moire info small.tif | grep 64x48

clip=gif
[[ -e $work/tools/ffmpeg ]] && clip=mp4
moire render twirl in.jpg -s 64x48 -Dangle=0..3 --frames 5 -o "clip.$clip"
moire render invert "clip.$clip" -o "negative.$clip"
moire info "negative.$clip" | grep 'frames *5'

echo 'void mainImage(out vec4 c, in vec2 p) { c = texture(iChannel0, p / iResolution.xy).bgra; }' >swap.glsl
moire render swap.glsl small.png -o swapped.png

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
