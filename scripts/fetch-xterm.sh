#!/bin/sh
# Fetches the versions of xterm.js that scripts/web/package-lock.json pins, into etc/web/vendor/.
#
#   fetch-xterm.sh           what the server needs
#   fetch-xterm.sh --tools   and eslint and tsc, in build/npm/
set -eu
cd "$(dirname "$0")/.."

work=build/npm
vendor=etc/web/vendor
lock=scripts/web/package-lock.json

is_fetched() {
    cmp -s $lock $vendor/.lock || return 1
    [ "$1" = --omit=dev ] || { cmp -s $lock $work/package-lock.json && [ -x $work/node_modules/.bin/tsc ]; }
}

# take PACKAGE: its module and licence, and a file that leads tsc to its types.
take() {
    from=$work/node_modules/@xterm/$1
    sed '/^\/\/# sourceMappingURL=/d' "$from/lib/$1.mjs" >"$vendor/$1.mjs"
    cp "$from/LICENSE" "$vendor/$1-license.txt"
    echo "export * from \"@xterm/$1\";" >"$vendor/$1.d.mts"
}

which=--omit=dev
[ "${1:-}" != --tools ] || which=--include=dev
! is_fetched $which || exit 0

if ! command -v npm >/dev/null; then
    echo "There is no npm to fetch xterm.js with, so the game cannot be played in a browser." >&2
    echo "To mend that: sudo apt-get install npm && make xterm" >&2
    exit 1
fi

echo "Fetching xterm.js with npm"
mkdir -p $work $vendor
cp scripts/web/package.json $lock $work
npm ci --prefix $work $which --ignore-scripts --no-audit --no-fund --no-update-notifier \
    --fetch-retries=1 --fetch-timeout=30000 --loglevel=error
take xterm
take addon-webgl
cp $work/node_modules/@xterm/xterm/css/xterm.css $vendor
cp $lock $vendor/.lock
