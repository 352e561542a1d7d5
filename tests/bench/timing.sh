# shellcheck shell=bash
# What the benchmarks share: the built program, GDAL's tools, a scratch folder, and GNU time.
set -euo pipefail
export LC_ALL=C
top=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
"$top/run" --version >/dev/null
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fissura() { "$top/build/bin/fissura" "$@" 2>"$scratch/log" || { cat "$scratch/log" >&2 && exit 1; }; }

# shellcheck source=packaging/setup
gdal() (source "$top/packaging/setup" && "$@")

# Prints the seconds and the peak megabytes of one whole process of Fissura, given its arguments.
timed() {
    command time -f '%e %M' -o "$scratch/time" "$top/build/bin/fissura" "$@" >"$scratch/log" 2>&1 ||
        { cat "$scratch/log" >&2 && exit 1; }
    awk '{ print $1, int($2 / 1024) }' "$scratch/time"
}
