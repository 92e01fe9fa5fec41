#!/usr/bin/env bash
# stages_test.sh BUILD: a changed input reruns just the stages that depend on it.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
cd "$work"

mkdir build
ln -s "$1/bin" "$1/share" build
export BUILD=build RESULTS=results
export WORDS="my words.txt" CUBES="it's \$dice.txt" SCORES="my scores.txt"
printf '%s\n' ab >"old words.txt"
touch -t 200001010000 "old words.txt"
printf '%s\n' ab bc >"$WORDS"
printf '%s\n' bd aa bc >"$CUBES"
printf '%s\n' 'a 1' 'b 3' 'c 3' 'd 1' >"$SCORES"

pipeline() {
  for stage in rolls dict solve; do "$root/scripts/run-stage" "$stage" || return; done
}

# runs STAGES SCORE
runs() {
  ends 0 pipeline
  same "$(sed -n 's/^Running cubes-//p' <<<"$output" | xargs)" "$1"
  has "$output" "$(head -n 2 results/best.txt)"
  has "$output" "In results/: best.txt"
  grep -qE "\"score\": ?$2," results/best.json || fail "the score is not $2"
}

runs "rolls dict solve" 10
same "$(find results -type f -printf '%f\n' | LC_ALL=C sort | xargs)" \
  "best-rolls.tsv best.json best.svg best.txt dictionary.txt rolls-by-value.tsv rolls.tsv top-rolls.tsv"
has "$output" "  Dice    "
has "$output" "Runners-up: 8 for 1 roll, such as abb"
same "$(cut -f 1,2 results/best-rolls.tsv | xargs)" "abc 10 abb 8 abd 3 acd -5"
same "$(cut -f 1 results/top-rolls.tsv)" "$(cut -f 1 results/rolls.tsv)"
for file in results/{best,top}-rolls.tsv; do
  ends 0 build/bin/cubes-check "$file" --words "$WORDS" --cubes "$CUBES" --scores "$SCORES"
done
runs "" 10
WORDS="old words.txt" runs "dict solve" 8 # AB twice, crossing at the A
runs "dict solve" 10

printf '%s\n' bb aa dd >"$CUBES"
runs "rolls solve" 3
printf '%s\n' 'a 2' 'b 3' 'c 3' 'd 1' >"$SCORES"
runs "rolls dict solve" 4

echo edited >results/best.json
runs "solve" 4
rm results/rolls.tsv
runs "rolls" 4
rm results/top-rolls.tsv
runs "solve" 4
rm -r results
runs "rolls dict solve" 4

cp -r results before
CUBES=missing.txt ends 2 pipeline
has "$output" missing.txt
WORDS=missing.txt ends 2 pipeline
diff -r before results
runs "" 4

# A fault that the checker finds ends the stage, which then runs again.
rm build/bin
mkdir build/bin
ln -s "$1"/bin/cubes-{rolls,dict,solve} build/bin
printf '%s\n' '#!/bin/sh' 'echo "a fault"; exit 1' >build/bin/cubes-check
chmod +x build/bin/cubes-check
rm results/best.json
for _ in 1 2; do
  ends 1 pipeline
  has "$output" "a fault"
done
