#!/usr/bin/env bash
# python_example_test.sh BUILD: the Python example in docs/commands.md prints what the page says.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/../install/checks.sh"

# block LANGUAGE: the fenced block of that language in the section on scripts.
block() {
  sed -n '/^### Scripts/,/^##/p' "$root/docs/commands.md" | sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" | sed '1d; $d'
}

block python >"$work/example.py"
PATH=$1/bin:$PATH ends 0 timeout 300 python3 "$work/example.py"
[[ -n $output ]] || fail "the example prints nothing"
same "$output" "$(block text)"
