#!/usr/bin/env bash
# lint_test.sh BUILD: the checks of layers and links find what they should, and the docs that are
# installed have no broken link.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
cd "$work"

# includes STATUS FILE HEADER
includes() {
  rm -rf stages
  mkdir -p "stages/${2%/*}"
  echo "#include \"$3\"" >"stages/$2"
  ends "$1" "$root/scripts/check-layers" .
}
includes 0 solve/roll/a.cpp solve/bounds/b.h
includes 1 solve/bounds/a.h solve/roll/b.h
has "$output" "stages/solve/bounds/a.h:1: solve/bounds may not include solve/roll"
includes 1 solve/whole_game/families/a.h solve/b.h
includes 1 solve/a.h solve/cli/b.h
includes 0 table/work/a.h solve/whole_game/b.h
includes 1 table/work/a.h solve/cli/b.h
includes 1 report/a.h dict/b.h
includes 1 common/text/a.h common/input/b.h
includes 1 new/a.h common/game/b.h

printf '%s\n' '# A page' '## The "best" grid' '[up](#a-page) [away](https://example.org/x)' >a.md
echo '[there](a.md#the-best-grid)' >b.md
ends 0 "$root/scripts/check-links" a.md b.md
printf '%s\n' '[there](a.md#the-worst-grid)' '![picture](c.svg)' >b.md
ends 1 "$root/scripts/check-links" a.md b.md
has "$output" "b.md:1: the link a.md#the-worst-grid leads to no heading"
has "$output" "b.md:2: the link c.svg leads to no file"

cp -r "$1/share/doc/cubes" installed
ends 0 "$root/scripts/check-links" installed/*.md
has "$(<installed/install.md)" "scripts/needs.txt\` in the source"
