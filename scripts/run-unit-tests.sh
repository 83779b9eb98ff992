#!/bin/sh
# Runs cmocka programs side by side, shows the whole output of those that fail, and counts cases.
set -eu

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 sh -c '"$1" >"$1.log" 2>&1; echo $? >"$1.status"' sh

passed=0
failed=0
for program in "$@"; do
    count=$(grep -c '^\[       OK \]' "$program.log" || true)
    passed=$((passed + count))
    if [ "$(cat "$program.status")" -eq 0 ] && [ "$count" -gt 0 ]; then
        printf '  ok    %-64s %3d\n' "$program" "$count"
    else
        failed=$((failed + 1))
        echo "  FAIL  $program"
        cat "$program.log"
    fi
done
echo "unit: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
