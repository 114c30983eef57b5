#!/usr/bin/env bash
# build.sh ARCHIVE VERSION: makes a Debian package of the archive, beside it.
set -euo pipefail
umask 022

archive=$1 version=$2 here=${BASH_SOURCE[0]%/*}
tree=${archive%/*}/work/deb
mkdir -p "$tree"/{DEBIAN,usr/bin,usr/lib/moire,usr/share/doc/moire}
tar -xzf "$archive" -C "$tree/usr/lib/moire" --strip-components=1 \
  --exclude=moire.cmd --exclude="moire-$version/README.md"

mv "$tree"/usr/lib/moire/docs "$tree/usr/share/doc/moire"
cp "$tree/usr/lib/moire/NOTICE.txt" "$tree/usr/share/doc/moire/copyright"
ln -s ../../../lib/moire/licences "$tree/usr/share/doc/moire"
ln -s ../lib/moire/bin/moire "$tree/usr/bin/moire"
install -D -m 644 -t "$tree/usr/share/applications" "$here/moire.desktop"
install -D -m 644 -t "$tree/usr/share/icons/hicolor/scalable/apps" "$here/moire.svg"
mkdir -p "$tree/usr/share/bash-completion/completions"
"$tree/usr/lib/moire/runtime/bin/java" -cp "$tree/usr/lib/moire/lib/cli/*" \
  dev.moire.internal.cli.Main completion >"$tree/usr/share/bash-completion/completions/moire"

cat >"$tree/DEBIAN/control" <<END
Package: moire
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The Moire project
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Section: graphics
Priority: optional
Depends: libc6 (>= 2.34), libstdc++6 (>= 12), libgcc-s1, zlib1g, libtiff6 | libtiff5, libwebp7
Recommends: libgtk-3-0, libxtst6, fontconfig, libturbojpeg0, libheif1,
 libheif-plugin-libde265 | libheif1 (<< 1.16), libheif-plugin-dav1d | libheif1 (<< 1.16),
 libheif-plugin-aomenc | libheif1 (<< 1.16), libjxl0.11 | libjxl0.7, libopenexr-3-1-30
Suggests: ffmpeg, gimp (>= 3)
Description: fast image filters from short formulas
 Moire compiles image filters, written in MathMap's language, to vector machine
 code. This package has the command line, the live editor, the filter library
 and a Java runtime of their own.
END
dpkg-deb --root-owner-group -Zgzip --build "$tree" "${archive%/*}"
