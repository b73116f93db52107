#!/usr/bin/env bash
# The man page names every subcommand, and under it every option, that the help does.
# shellcheck source=tests/package/start.sh
source "$(dirname "$0")/start.sh"

gzip -dc "$build/chariot.1.gz" | sed 's/\\-/-/g; s/\\&//g; s/\\f[BIR]//g' >page
commands=$("$build/bin/chariot" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
[ "$(wc -w <<<"$commands")" -eq "$(find "$top/designer-app/cli" -name '*_command.cpp' | wc -l)" ] ||
    fail "the help lists only: $commands"
for command in $commands; do
    sed -n "/^\.SS chariot $command\$/,/^Examples:/p" page | grep -A1 '^\.TP' >terms || fail "no section for $command"
    for option in $("$build/bin/chariot" "$command" --help | grep -oE '^  -[-a-z,]+' | tr , ' '); do
        [[ $option =~ ^(-h|--help)$ ]] || grep -qE -- "(^| )${option}[, ]" terms || fail "$command lacks $option"
    done
done
for option in --help --version --man-page; do
    grep -q -- "$option" page || fail "the page lacks $option"
done
