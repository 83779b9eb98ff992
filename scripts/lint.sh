#!/bin/sh
# Runs every linter and type check. `make lint` passes the warning flags and the language flags.
# shellcheck disable=SC2086,SC2046 # flags and file lists are split into words on purpose
set -eu

warnings=$1
language=$2

files() {
    pattern=$1
    shift
    find "$@" -name "$pattern" -type f | sort
}

echo "layers"
/usr/bin/python3 scripts/check_layers.py

echo "clang-format"
clang-format --dry-run --Werror $(files '*.[ch]' include src tests)

echo "shellcheck"
shellcheck .ci/run scripts/package/postinst scripts/package/p*rm $(files '*.sh' scripts tests)

echo "flake8"
/usr/bin/python3 -m flake8 scripts tests

echo "mypy"
/usr/bin/python3 -m mypy --strict --ignore-missing-imports --cache-dir build/mypy scripts

echo "eslint and tsc"
scripts/fetch-xterm.sh --tools
cp scripts/web/eslint.config.js build/npm # beside the packages that it imports
build/npm/node_modules/.bin/eslint -c build/npm/eslint.config.js etc/web/*.js scripts/web/*.js
build/npm/node_modules/.bin/tsc -p scripts/web

echo "gcc $warnings -Werror"
files '*.c' src | xargs -P "$(nproc)" -n 16 gcc -fsyntax-only $language $warnings -Werror

# The analyser's usual budget of 225,000 steps a function would take most of CI's time.
echo "clang-tidy"
files '*.c' src tests | xargs -P "$(nproc)" -I FILE \
    clang-tidy --quiet FILE -- $language -Wall -Wextra -fno-caret-diagnostics \
    -Xclang -analyzer-config -Xclang max-nodes=20000
