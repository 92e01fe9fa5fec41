#!/usr/bin/env bash
# audit_test.sh PROGRAM: the audit confirms a small game's true answer, and no doctored one.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/../install/checks.sh"
program=$1
cd "$work"

# b+a+b and b+a+c are worth 7, d+a+b and d+a+c are worth 5. Two words that cross at the b score 10.
printf '%s\n' 'a 1' 'b 3' 'c 3' 'd 1' >scores.txt
printf '%s\n' bd aa bc >cubes.txt
printf '%s\n' ab bc cb ad >words.txt
first='{"roll": "abc", "grid": ".A/CB"}'
second='{"roll": "abc", "grid": "A./BC"}'

# audit STATUS SCORE GRIDS
audit() {
  echo "{\"score\": $2, \"grids\": [$3]}" >best.json
  ends "$1" "$program" best.json --scores scores.txt --cubes cubes.txt --words words.txt "${@:4}"
}

audit 0 10 "$first, $second"
has "$output" "maximum 10, best grids 2"

audit 1 10 "$first"
has "$output" "missing: A./BC from abc"
audit 1 10 "$first, $second, $second"
has "$output" "extra: A./BC from abc"
audit 1 10 "$first, $second"', {"roll": "abc", "grid": "ABC"}'
has "$output" "extra: ABC from abc"
audit 1 10 ""
has "$output" "no grid"

audit 1 11 "$first, $second"
has "$output" "the optimum of abc is 10, not 11"
audit 1 6 '{"roll": "abd", "grid": "AB/D."}'
has "$output" "the maximum is 10, not 6"
audit 1 12 '{"roll": "bbc", "grid": ".B/BC"}'
has "$output" "no roll of the dice reaches 12"
audit 1 null ""
has "$output" "the maximum is 10, not none"
audit 0 null "" --use-all --min-word 3

audit 0 '10, "count": 2' "$first, $second"
audit 1 '10, "count": 3' "$first, $second"
has "$output" "the count is 2, not 3"
audit 0 10 "$second" --require bc
audit 1 10 "$first, $second" --fit 1x3
has "$output" "the optimum of abc is 5, not 10"

audit 2 10.5 "$first, $second"
audit 2 10 '{"grid": "A./BC"}'
has "$output" "best.json"
