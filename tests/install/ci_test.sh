#!/usr/bin/env bash
# .ci/run says what it skipped. Its steps are stand-ins here, which do nothing.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
cd "$work"

mkdir .ci scripts bin lists
cp "$root/.ci/run" .ci
for step in .ci/check-lists scripts/{install-needs,lint} bin/{make,git}; do
  ln -s "$(type -P true)" "$step"
done
export PATH=$work/bin:$PATH WORD_LISTS=lists

ends 0 .ci/run
has "$(tail -n 1 <<<"$output")" "but it skipped the known answers for ENABLE and YAWL"

touch lists/{enable,yawl}.txt
ends 0 .ci/run
has "$output" "=== .ci/check-lists lists: passed"
[[ $output != *skipped* ]] || fail "it says that it skipped something: $output"
