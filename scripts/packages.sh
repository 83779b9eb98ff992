#!/bin/sh
# Knows which Debian packages each job needs.
#
#   packages.sh install GROUP...   installs what is missing from the groups, saying so
#   packages.sh check MODULE...    fails, with what to install, if pkg-config lacks a module
set -eu

packages_of() {
    case $1 in
    build)
        echo gcc libc6-dev make pkg-config libevent-dev libssh-dev libsqlite3-dev \
            libsodium-dev libssl-dev libjansson-dev libinih-dev libutf8proc-dev zlib1g-dev \
            libwslay-dev
        ;;
    test)
        echo clang libcmocka-dev libvterm-dev python3 python3-pytest python3-pytest-xdist \
            python3-pyte python3-paramiko python3-cryptography openssh-client dropbear-bin \
            putty-tools \
            inetutils-telnet netcat-openbsd busybox ssh-audit asciinema tintin++ haproxy openssl \
            mold dpkg-dev fakeroot systemd mandoc fail2ban python3-prometheus-client \
            npm chromium chromium-driver python3-selenium python3-pil fonts-dejavu-core
        ;;
    pictures) echo python3 python3-pyte python3-pil fonts-dejavu-core ;;
    bench) echo libcmocka-dev libvterm-dev nethack-console ;;
    deb) echo dpkg-dev ;;
    fuzz) echo clang libclang-rt-dev ;;
    lint) echo clang-format clang-tidy flake8 mypy shellcheck python3-pil ;;
    *)
        echo "packages.sh: no group named $1" >&2
        exit 2
        ;;
    esac
}

is_installed() {
    # Node.js often comes from elsewhere with an npm of its own, which Debian's would clash with.
    [ "$1" != npm ] || ! command -v npm >/dev/null || return 0
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo here. As root, run: $*" >&2
        exit 1
    fi
}

install_groups() {
    # Elsewhere than on Debian or Ubuntu, the build itself says which library it lacks.
    command -v apt-get >/dev/null || return 0
    missing=
    for group in "$@"; do
        packages=$(packages_of "$group")
        for package in $packages; do
            is_installed "$package" || missing="$missing $package"
        done
    done
    [ -n "$missing" ] || return 0
    echo "Installing missing packages with apt-get:$missing"
    # shellcheck disable=SC2086 # one word a package
    as_root sh -c 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@"' sh $missing
}

has_module() {
    if [ "$1" = wslay ]; then
        echo '#include <wslay/wslay.h>' | ${CC:-cc} -E - >/dev/null 2>&1
    else
        pkg-config --exists "$1" 2>/dev/null
    fi
}

check_modules() {
    missing=
    command -v pkg-config >/dev/null || missing=" pkg-config"
    for module in "$@"; do
        has_module "$module" || missing="$missing $module"
    done
    [ -n "$missing" ] || return 0
    echo "Cannot build without:$missing" >&2
    echo "On Debian or Ubuntu, 'make run' installs what is missing. By hand:" >&2
    echo "    sudo apt-get install $(packages_of build)" >&2
    exit 1
}

action=${1:-}
[ $# -eq 0 ] || shift
case $action in
install) install_groups "$@" ;;
check) check_modules "$@" ;;
*)
    echo "usage: packages.sh install GROUP... | check MODULE..." >&2
    exit 2
    ;;
esac
