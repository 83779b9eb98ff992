#!/bin/sh
# deb.sh DIRECTORY [VERSION]: packs the built server for Debian, into DIRECTORY. `make deb` runs it.
set -eu
output=$(realpath "$1")
cd "$(dirname "$0")/../.."
umask 022

# The number of commits makes each build of a later checkout an upgrade.
version=${2:-$(build/roguehold --version | cut -d' ' -f2)+$(git rev-list --count HEAD 2>/dev/null || echo 0)}
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/roguehold

# dpkg-shlibdeps works only in what looks like a source package.
libraries() {
    : >"$work/debian/control"
    (cd "$work" && dpkg-shlibdeps -O "$tree/usr/bin/roguehold" 2>/dev/null) |
        sed 's/^shlibs:Depends=//' | grep .
}

# The history is git's, so the one entry only names the build.
changelog() {
    seconds=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
    printf 'roguehold (%s) unstable; urgency=medium\n\n' "$version"
    printf '  * Built from %s.\n\n' "$(git log -1 --format='commit %h' 2>/dev/null || echo 'a source tree')"
    printf ' -- %s  %s\n' "$(sed -n 's/^Maintainer: //p' scripts/package/control)" "$(date -uR -d "@$seconds")"
}

PREFIX=/usr DESTDIR=$tree scripts/package/install.sh
rm -r "${tree:?}/usr/share/roguehold" "${tree:?}/var" # dpkg and systemd-tmpfiles see to these
strip --remove-section=.comment "$tree/usr/bin/roguehold"
gzip -9n "$tree/usr/share/man/man1/roguehold.1"
case $version in
*-*) changes=changelog.Debian ;;
*) changes=changelog ;; # a version with no Debian revision makes a native package
esac
changelog | gzip -9n >"$tree/usr/share/doc/roguehold/$changes.gz"

install -D -m 755 -t "$tree/DEBIAN" scripts/package/postinst scripts/package/prerm \
    scripts/package/postrm
find "$tree/etc" -type f -printf '/etc/%P\n' | sort >"$tree/DEBIAN/conffiles"
(cd "$tree" && find usr -type f -exec md5sum {} + | sort -k2) >"$tree/DEBIAN/md5sums"
depends=$(libraries)
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" \
    -e "s/@SIZE@/$(du -sk "$tree" | cut -f1)/" -e "s/@LIBRARIES@/$(echo "$depends" | sed 's/[\/&]/\\&/g')/" \
    scripts/package/control >"$tree/DEBIAN/control"

package=$output/roguehold_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zgzip -z6 --build "$tree" "$package" >/dev/null
echo "Built $package"
