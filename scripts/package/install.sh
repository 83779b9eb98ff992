#!/bin/sh
# Installs the built server. `make install` runs it, with PREFIX and DESTDIR in the environment.
#
# All of etc/ is the operator's to edit. As dpkg does, an upgrade replaces a file only if it is still
# as it was installed. An edited one stays, and the new version goes beside it as NAME.dist.
set -eu
cd "$(dirname "$0")/../.."
umask 022

case ${PREFIX:=/usr/local} in
/*) PREFIX=${PREFIX%/} ;;
*)
    echo "PREFIX must be an absolute path, not $PREFIX" >&2
    exit 2
    ;;
esac
case $PREFIX in
/usr) confdir=/etc/roguehold statedir=/var/lib/roguehold ;;
/usr/local) confdir=$PREFIX/etc/roguehold statedir=/var/lib/roguehold ;;
*) confdir=$PREFIX/etc/roguehold statedir=$PREFIX/var/lib/roguehold ;;
esac
root=${DESTDIR:-}
record=$root$PREFIX/share/roguehold/installed.sha256
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

for_sed() {
    printf '%s\n' "$1" | sed 's/[\\&|]/\\&/g'
}

# fill TEMPLATE PLACE
fill() {
    sed -e "s|@BINDIR@|$(for_sed "$PREFIX")/bin|g" -e "s|@CONFDIR@|$(for_sed "$confdir")|g" \
        -e "s|@STATEDIR@|$(for_sed "$statedir")|g" "$1" >"$fresh/filled"
    install -D -m 644 "$fresh/filled" "$root$PREFIX/$2"
}

# is_recorded FILE DIRECTORY: whether the last installation had that very file.
is_recorded() {
    (cd "$2" && sha256sum "$1") 2>/dev/null | grep -qsxFf - "$record"
}

install_etc_file() {
    place=$root$confdir/$1
    if cmp -s "$fresh/etc/$1" "$place"; then
        return
    elif is_recorded "$1" "$fresh/etc" && [ -e "$root$confdir/roguehold.conf" ]; then
        return # It is the same in this version, so the operator's edit or removal stands.
    elif [ -e "$place" ] && ! is_recorded "$1" "$root$confdir"; then
        echo "Kept your $confdir/$1; the new version is $1.dist"
        place=$place.dist
    fi
    install -D -m 644 "$fresh/etc/$1" "$place"
}

remove_obsolete_files() {
    cut -c67- "$record" | while read -r file; do
        if [ ! -e "$fresh/etc/$file" ] && is_recorded "$file" "$root$confdir"; then
            rm "$root$confdir/$file"
        fi
    done
}

# The config goes last, so that its presence means that an installation was finished.
install_etc() {
    cp -R etc "$fresh/etc"
    find "$fresh/etc" \( -name '.*' -o -name '*.d.mts' -o -name '*.old' \) -type f -delete
    sed -i "s|^state_dir = .*|state_dir = $(for_sed "$statedir")|" "$fresh/etc/roguehold.conf"
    (cd "$fresh/etc" && find . -type f ! -name roguehold.conf -printf '%P\n' | sort) >"$fresh/list"
    echo roguehold.conf >>"$fresh/list"
    while read -r file; do
        install_etc_file "$file"
    done <"$fresh/list"
    [ ! -e "$record" ] || remove_obsolete_files
    (cd "$fresh/etc" && xargs -d '\n' sha256sum) <"$fresh/list" >"$fresh/record"
    install -D -m 644 "$fresh/record" "$record"
}

install -D -m 755 build/roguehold "$root$PREFIX/bin/roguehold"
install_etc
[ -d "$root$statedir" ] || install -d -m 700 "$root$statedir"
fill docs/roguehold.1 share/man/man1/roguehold.1
fill scripts/package/roguehold.service lib/systemd/system/roguehold.service
fill scripts/package/sysusers.conf lib/sysusers.d/roguehold.conf
fill scripts/package/tmpfiles.conf lib/tmpfiles.d/roguehold.conf
install -D -m 644 -t "$root$PREFIX/share/doc/roguehold" README.md
install -D -m 644 -t "$root$PREFIX/share/doc/roguehold/docs" docs/*.md docs/*.png
for part in filter.d jail.d; do
    install -D -m 644 -t "$root$PREFIX/share/doc/roguehold/fail2ban/$part" \
        "scripts/package/fail2ban/$part/roguehold.conf"
done

if [ -z "$root" ]; then
    echo "Installed $PREFIX/bin/roguehold, with its settings in $confdir."
    case $PREFIX in
    /usr | /usr/local)
        echo "To run it as a service, as root:"
        echo "    systemd-sysusers && systemd-tmpfiles --create roguehold.conf"
        echo "    systemctl daemon-reload && systemctl enable --now roguehold"
        ;;
    *) echo "To start it: $PREFIX/bin/roguehold serve" ;;
    esac
fi
