#include "check/results.h"

#include <algorithm>

#include "common/input/typed.h"
#include "common/text/fields.h"

namespace cubes {
namespace {

constexpr const char* kCure =
    "give the output of `cubes-solve --rolls` (roll, score, grid), or a best.json";

std::optional<int> parse_score(std::string_view text, const Place& place) {
  if (text == "-") return std::nullopt;
  if (const auto score = whole_number_in(text)) return score;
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

/// Words without anything like a score or a grid.
bool is_title(const Row& row) {
  return row.fields.size() > 1 &&
         std::none_of(row.fields.begin(), row.fields.end(), [](const Field& field) {
           return is_number(field.text) || field.text == "-" ||
                  field.text.find('/') != std::string_view::npos;
         });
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
  while (const auto line = lines.next()) {
    split_line(*line, row.fields);
    if (row.fields.empty()) continue;
    const bool at_top = tally.grids + tally.unsolved == 0;
    if (at_top && opens_json(*line))
      return check_best(read_json(*line, lines), lines.place().source, court);
    if (at_top && is_title(row)) {
      court.notify(title_note(lines.place(), row.text()));
      continue;
    }
    const Claim claim = parse_claim(row, court.spelling, lines.place());
    tally.add(court, lines.place(), claim, court.checker.check(claim));
  }
  if (tally.grids + tally.unsolved == 0)
    throw InputError({lines.place().source}, "it holds no results", kCure);
  return tally;
}

}  // namespace cubes
