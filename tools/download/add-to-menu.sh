#!/bin/sh
# Puts Glowhedge in your desktop's menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications"
quoted=$(printf %s "$here/glowhedge" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/glowhedge.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$quoted" "$here/glowhedge.png"
} >"$data/applications/glowhedge.desktop"
echo "Glowhedge is in your menu."
