#!/usr/bin/env bash
# The examples in docs/library.md build, by find_package or FetchContent, where Qt cannot be found.
# shellcheck source=tests/package/start.sh
source "$(dirname "$0")/start.sh"

# The manual's block of code in language $1 that holds $2; the first such, or else number $3.
block() {
    awk -v fence="\`\`\`$1" -v mark="$2" -v nth="${3:-1}" '
        $0 == fence { text = ""; inside = 1; next }
        inside && $0 == "```" { inside = 0; if (index(text, mark) && --nth == 0) { printf "%s", text; exit } }
        { text = text $0 "\n" }' "$top/docs/library.md"
}

mkdir example
block cpp 'evaluate' >example/main.cpp
block cmake "$3" >example/CMakeLists.txt
for name in stock_lot best_designs stock_lot_4 best_designs_4; do
    block cpp "${name%_4}" >"example/$name.cpp"
    [ "$name" = "${name%_4}" ] || sed -i 's/Edition::third/Edition::fourth/' "example/$name.cpp"
    printf 'add_executable(%s %s.cpp)\ntarget_link_libraries(%s PRIVATE chariot::chariot)\n' "$name" "$name" "$name" \
        >>example/CMakeLists.txt
done
options=(-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
if [ "$3" = find_package ]; then
    cmake --install "$build" --component library --prefix "$work/prefix"
    options+=("-DCMAKE_PREFIX_PATH=$work/prefix")
else
    git init --quiet --initial-branch=main origin
    cp -r "$top"/{CMakeLists.txt,libchariot,data} origin/
    git -C origin add .
    git -C origin -c user.name=Chariot -c user.email= -c commit.gpgsign=false commit --quiet --message Snapshot
    options+=("-DCHARIOT_URL=file://$work/origin" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
fi
cmake -S example -B built -G Ninja "${options[@]}"
cmake --build built
built/example "$top/data/presets/egyptian.xml" | diff - <(block text Falcon)
"$build/bin/chariot" new egyptian --edition 4 -o fourth.xml
built/example fourth.xml | diff - <(block text Falcon 2)
built/best_designs | diff - <(block text Move)
built/best_designs_4 | grep -qx 'Move [1-9][0-9]' || fail "no fast chariot was found in fourth edition"
for name in stock_lot stock_lot_4; do
    "built/$name"
    grep -q '<secrets' lot.xml || fail "the GM's copy has no secrets"
    grep -q '<listing' adverts.xml || fail "the players' copy has no listings"
    ! grep -q -e '<secrets' -e 'hidden=' adverts.xml || fail "the players' copy has secrets"
done
grep -q 'edition="4"' adverts.xml || fail "the second lot is not in fourth edition"
