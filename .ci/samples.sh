# shellcheck shell=bash
# For a script to source, which must define `fail` and the folder `$scratch`.

# Whether the program $2 solves the samples of the problem $1. The report goes to $scratch/log.
solves_samples() {
    SAMPLES_PROGRAM=$2 cargo test --quiet --package "$1" --test "$1" samples >"${scratch:?}/log" 2>&1
    local status=$?
    grep -qF "; the program was $2" "$scratch/log" || fail "$1: no test named samples reported on $2"
    return "$status"
}
