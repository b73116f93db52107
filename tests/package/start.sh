# shellcheck shell=bash disable=SC2034
# Each script starts here, and then works in an empty folder.
set -euo pipefail
top=$1
build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}
