#!/usr/bin/env bash
# The desktop's own tools accept its files, and take only Chariot's XML for Chariot's.
# shellcheck source=tests/package/start.sh
source "$(dirname "$0")/start.sh"

desktop-file-validate "$top/data/desktop/chariot-designer.desktop"

appstreamcli validate --no-net --no-color "$top/data/desktop/local.chariot.designer.metainfo.xml"

export XDG_DATA_HOME=$work/share
mkdir -p share/mime/packages
cp "$top/data/desktop/mime.xml" share/mime/packages/
update-mime-database share/mime
"$build/bin/chariot" new egyptian -o lone.xml
"$build/bin/chariot" new egyptian hittite -o campaign.xml
sed 's/$/\r/' lone.xml >crlf.xml
sed 1d lone.xml >bare.xml
printf '<?xml version="1.0"?>\n<museum><chariot name="Tut"/></museum>\n' >museum.xml
echo '<recipe/>' >recipe.xml
expect_type() {
    for file in "${@:2}"; do
        type=$(gio info --attributes=standard::content-type "$file" | sed -n 's/.*content-type: //p')
        [ "$type" = "$1" ] || fail "$file is taken for $type"
    done
}
expect_type application/x-chariot+xml lone.xml campaign.xml crlf.xml bare.xml
expect_type application/xml museum.xml recipe.xml
