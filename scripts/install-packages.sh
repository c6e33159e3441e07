#!/bin/sh
# Installs the missing Debian or Ubuntu packages of the named groups, and says which.
# On other systems it lists them. Usage: install-packages.sh GROUP...
# With --list GROUP it only names them.
set -eu

packages_of() {
    case $1 in
    build)
        echo gcc libc6-dev pkg-config libglib2.0-dev libsqlite3-dev libcairo2-dev libpango1.0-dev \
            libpng-dev zlib1g-dev libqpdf-dev libjpeg-dev liblcms2-dev libjansson-dev libqrencode-dev \
            libcmark-dev nettle-dev libmicrohttpd-dev libgs-common "$(packages_of fonts)"
        ;;
    fonts)
        echo fonts-inter fonts-dejavu-core fonts-ipaexfont-gothic \
            fonts-linuxlibertine fonts-bebas-neue fonts-cabin fonts-clear-sans fonts-cherrybomb \
            fonts-sil-andika fonts-lobstertwo fonts-vollkorn fonts-ipaexfont-mincho fonts-rocknroll
        ;;
    test)
        echo libcmocka-dev poppler-utils librsvg2-bin ghostscript qpdf zbar-tools \
            unzip sqlite3 jq cadical parallel \
            nodejs npm chromium firefox-esr ca-certificates man-db zsh zip imagemagick tesseract-ocr \
            libxml2-utils python3
        ;;
    lint) echo clang clang-format clang-tidy libclang-rt-dev ;;
    bench) echo qqwing sgt-puzzles time ;;
    deb) echo dpkg-dev ;;
    *)
        echo "install-packages.sh: unknown group '$1'" >&2
        exit 2
        ;;
    esac
}

# Node.js and Chromium often come from elsewhere than the system's packages.
is_present() {
    case $1 in
    nodejs) command -v node >/dev/null ;;
    npm | chromium) command -v "$1" >/dev/null ;;
    firefox-esr) command -v "${FIREFOX:-$1}" >/dev/null ;;
    *) dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ;;
    esac
}

if [ "${1:-}" = --list ]; then
    packages_of "$2"
    exit
fi

wanted=
for group; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of:$wanted" >&2
    exit 0
fi

missing=
for package in $wanted; do
    is_present "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi

echo "Installing:$missing" >&2
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $missing
