#!/bin/sh
# Prints each SQL file as one C string literal, for the table in src/data/migrate.c.
set -eu

for file in "$@"; do
    echo "/* $file */"
    sed -e 's/\r$//' -e 's/[\\"?]/\\&/g' -e 's/^/"/' -e 's/$/\\n"/' "$file"
    echo ","
done
