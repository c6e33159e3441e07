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
maintainer="${DEBFULLNAME:-gridpress} <${DEBEMAIL:-gridpress@example.org}>"
fonts=$(scripts/install-packages.sh --list fonts | xargs | sed 's/ /, /g')

strip --strip-unneeded "$root/usr/bin/gridpress" "$root/usr/lib/libgridpress.so.$version"
strip --strip-debug "$root/usr/lib/libgridpress.a"
gzip -9n "$root/usr/share/man/man1/gridpress.1"
cp LICENSE "$root/usr/share/doc/gridpress/copyright"
gzip -9n >"$root/usr/share/doc/gridpress/changelog.gz" <<CHANGELOG
gridpress ($version) unstable; urgency=medium

  * The manual describes this version; its history is in the source repository.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
CHANGELOG

# dpkg-shlibdeps works only inside a source package, so it gets the least of one.
mkdir -p "$folder/debian" "$root/DEBIAN"
echo 'Source: gridpress' >"$folder/debian/control"
libraries=$(cd "$folder" && dpkg-shlibdeps -O root/usr/bin/gridpress)
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
echo "libgridpress 1 gridpress (>= $version)" >"$root/DEBIAN/shlibs"
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

cat >"$root/DEBIAN/control" <<CONTROL
Package: gridpress
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Section: text
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#*=}, $fonts
Recommends: libgs-common, poppler-utils, librsvg2-bin, libmicrohttpd12, xdg-utils, imagemagick, tesseract-ocr
Suggests: libglib2.0-dev, parallel, sqlite3
Description: Sudoku generator and publishing pipeline
 Makes puzzles, proves that each has one solution, grades them as people find
 them, keeps them in SQLite, and lays them out as newspaper weeks and books. It
 never publishes the same solution twice.
CONTROL

chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
