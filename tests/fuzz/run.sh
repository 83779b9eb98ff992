#!/usr/bin/env bash
# Runs libFuzzer programs one after another, each for so many seconds of processor time.
#
#   run.sh SECONDS PROGRAM...
#
# Beside each program it keeps NAME.corpus/ for the next run, NAME.log, and any NAME-crash-* found.
set -euo pipefail

seconds=$1
shift
# Some fuzzers make a database for each input, and must not wait for a disk.
[ ! -w /dev/shm ] || export TMPDIR=/dev/shm
TIMEFORMAT='%0U + %0S'

# libFuzzer's own limit is by the wall clock, of which a busy machine gives it only a part.
fuzz() {
    local program=$1 spent=0 took
    mkdir -p "$program.corpus"
    : >"$program.log"
    while ((spent < seconds)); do
        took=$({ time "$program" -max_total_time=$((seconds - spent + 1)) -max_len=1024 -len_control=20 \
            -close_fd_mask=2 -timeout=150 -report_slow_units=150 -print_final_stats=1 \
            -artifact_prefix="$program-" "$program.corpus" "tests/fuzz/corpus/${program##*_}" \
            >>"$program.log" 2>&1; } 2>&1) || return 1
        spent=$((spent + took))
    done
    awk -v name="${program##*_}" -v spent="$spent" '
        $2 == "DONE" { edges = $4 }
        /number_of_executed_units/ { inputs += $2 }
        END { printf "  ok    %-10s %4d s %10d inputs %6d edges\n", name, spent, inputs, edges }
    ' "$program.log"
}

status=0
for program in "$@"; do
    if ! fuzz "$program"; then
        status=1
        echo "  FAIL  ${program##*_}: see $program.log"
        grep -av '^#[0-9]' "$program.log" | tail -n 60
    fi
done
exit "$status"
