#include "check/results.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "common/input/typed.h"
#include "common/text/fields.h"

namespace cubes {
namespace {

constexpr const char* kCure =
    "give the output of `cubes-solve --rolls` (roll, score, grid), or a best.json";

std::optional<int> parse_score(std::string_view text, const Place& place) {
  if (text == "-") return std::nullopt;
  int score = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), score);
  if (error == std::errc() && end == text.data() + text.size()) return score;
  throw InputError(place, "the score " + quote(text) + " is not a whole number in range", kCure);
}

/// The roll may be typed with spaces, so the score and the grid are counted from the end.
Claim parse_claim(const Row& row, const Spelling& spelling, const Place& place) {
  if (row.fields.size() < 3) {
    throw InputError(place, quote(row.text()) + " is not a roll, a score and a grid", kCure);
  }
  const auto score = row.fields.end() - 2;
  std::string tiles;
  for (auto field = row.fields.begin(); field != score; ++field) tiles += field->text;
  Claim claim{{}, {}, parse_score(score->text, place)};
  claim.roll = parse_roll(tiles, spelling, place);
  claim.grid = parse_grid(row.fields.back().text, spelling, place, claim.roll);
  return claim;
}

bool is_header(const Row& row) {
  const auto is_score = [](const Field& field) { return is_number(field.text); };
  return row.column({"score"}) && std::none_of(row.fields.begin(), row.fields.end(), is_score);
}

}  // namespace

void Tally::add(const Court& court, const Place& place, const Claim& claim,
                const Verdict& verdict) {
  ++(claim.score ? grids : unsolved);
  for (const std::string& fault : verdict.faults) {
    add_fault(court, place, court.spelling.alphabet().spell(claim.roll) + ": " + fault);
  }
}

Tally check_results(Lines& lines, const Court& court) {
  Tally tally;
  Row row;
  bool first = true;
  while (const auto line = lines.next()) {
    split_line(*line, row.fields);
    if (row.fields.empty()) continue;
    if (std::exchange(first, false)) {
      if (opens_json(*line))
        return check_best(read_json(*line, lines), lines.place().source, court);
      if (is_header(row)) continue;
    }
    const Claim claim = parse_claim(row, court.spelling, lines.place());
    tally.add(court, lines.place(), claim, court.checker.check(claim));
  }
  if (tally.grids + tally.unsolved == 0)
    throw InputError({lines.place().source}, "it holds no results", kCure);
  return tally;
}

}  // namespace cubes
