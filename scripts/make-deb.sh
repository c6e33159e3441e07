#!/bin/sh
# Packs FOLDER/root, which `make install` has filled, as a .deb beside FOLDER.
# Usage: make-deb.sh FOLDER VERSION
set -eu
umask 022

folder=$1
version=$2
architecture=$(dpkg --print-architecture)
package="$(dirname "$folder")/gridpress_${version}_$architecture.deb"
root=$folder/root

strip --strip-unneeded "$root/usr/bin/gridpress"
strip --strip-debug "$root/usr/lib/libgridpress.a"
gzip -9n "$root/usr/share/man/man1/gridpress.1"
cp LICENSE "$root/usr/share/doc/gridpress/copyright"

# dpkg-shlibdeps works only inside a source package, so it gets the least of one.
mkdir -p "$folder/debian" "$root/DEBIAN"
echo 'Source: gridpress' >"$folder/debian/control"
libraries=$(cd "$folder" && dpkg-shlibdeps -O root/usr/bin/gridpress)

cat >"$root/DEBIAN/control" <<CONTROL
Package: gridpress
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The gridpress authors} <${DEBEMAIL:-root@localhost}>
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#*=}, fonts-inter
Recommends: fonts-dejavu-core, fonts-ipaexfont-gothic, libgs-common, poppler-utils, libmicrohttpd12, xdg-utils
Suggests: imagemagick, tesseract-ocr, libglib2.0-dev, parallel, sqlite3
Description: Sudoku generator and publishing pipeline
 Makes puzzles, proves that each has one solution, grades them as people find
 them, keeps them in SQLite, and lays them out as newspaper weeks and books. It
 never publishes the same solution twice.
CONTROL

chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
