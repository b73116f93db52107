#!/usr/bin/env bash
# The same seeds give the same bytes on every system. The arguments run the command; with --print, digests are shown.
set -euo pipefail
expected=$(dirname "$(readlink -f "$0")")/same_results.txt
print=false
[ "$1" != --print ] || { print=true && shift; }
[[ $1 != */* ]] || set -- "$(readlink -f "$1")" "${@:2}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$@" new egyptian -o a.xml
"$@" new hittite -o b.xml
"$@" new egyptian hittite --edition 4 -o c.xml
while read -r line; do
    # shellcheck disable=SC2086
    digest=$("$@" $line </dev/null | cksum)
    echo "${digest%% *} $line"
done >found <<'LIST'
market --seed 7 --stock mixed --count 12 -o -
journey c.xml --miles 300 --terrain forest --seed 7 --json
race a.xml b.xml --runs 300 --seed 7 --json
fight a.xml b.xml --runs 40 --seed 7 --json
scenario road --runs 20 --seed 7 --json
scenario arena --runs 4 --seed 7 --json
scenario landing --runs 2 --seed 7 --json
suggest --budget 6000 --json
LIST
if $print; then cat found; else diff "$expected" found; fi
