#!/usr/bin/env bash
# What the shell tests share: a scratch folder, and checks that say what failed.
set -euo pipefail

# shellcheck disable=SC2034 # for the scripts that read this one
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAILED at line ${BASH_LINENO[-2]} of $0: $*" >&2
  exit 1
}

same() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }

has() { [[ $1 == *"$2"* ]] || fail "'$2' is not in '$1'"; }

# ends STATUS COMMAND...: the command ends with that status; all it printed is in $output.
ends() {
  local status=0
  output=$("${@:2}" 2>&1) || status=$?
  ((status == $1)) || fail "'${*:2}' ended with $status, not $1: $output"
}
