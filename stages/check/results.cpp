#include "check/results.h"

#include <algorithm>

#include "check/json_results.h"
#include "common/files/files.h"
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

/// The roll may be typed with spaces, so the score and the grid are counted from the end. A count
/// of the best grids may follow them, which only a search could test.
Claim parse_claim(const Row& row, const Spelling& spelling, const Place& place) {
  Fields fields = row.fields;
  if (fields.size() > 3 && is_number(fields.back())) fields.pop_back();
  if (fields.size() < 3) {
    throw InputError(place, quote(row.text()) + " is not a roll, a score and a grid", kCure);
  }
  const auto score = fields.end() - 2;
  std::string tiles;
  for (auto field = fields.begin(); field != score; ++field) tiles += *field;
  Claim claim{{}, {}, parse_score(*score, place)};
  claim.roll = parse_roll(tiles, spelling, place);
  claim.grid = parse_grid(fields.back(), spelling, place, claim.roll);
  return claim;
}

/// Whether the last field could be a one-word grid of the first: a result that has lost its score.
bool ends_in_own_letters(const Fields& fields, const Spelling& spelling) {
  std::string roll;
  std::string word;
  if (!spelling.append_letters(fields.front(), roll) ||
      !spelling.append_letters(fields.back(), word)) {
    return false;
  }
  std::sort(roll.begin(), roll.end());
  std::sort(word.begin(), word.end());
  return std::includes(roll.begin(), roll.end(), word.begin(), word.end());
}

/// Words without anything like a score or a grid.
bool is_title(const Fields& fields, const Spelling& spelling) {
  return fields.size() > 1 && !ends_in_own_letters(fields, spelling) &&
         !any_in(fields, [](std::string_view field) {
           return is_number(field) || field == "-" || field.find('/') != std::string_view::npos;
         });
}

bool starts_json(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t");
  return first != std::string_view::npos && (line[first] == '{' || line[first] == '[');
}

/// The line that `lines` has just given, and all that follow.
std::string rest_from(std::string_view first, Lines& lines) {
  std::string text(first);
  while (const auto line = lines.next()) {
    text.append("\n").append(*line);
    if (text.size() <= kMaxFileBytes) continue;
    throw InputError(lines.place(), "the JSON is too large", "list fewer grids, or use --jsonl");
  }
  return text;
}

}  // namespace

Tally check_results(Lines& lines, const Setup& setup, const Listener& listener) {
  Tally tally{listener};
  std::optional<Checker> checker;  // a whole file of JSON makes its own, with its limits
  Row row;
  while (const auto line = lines.next()) {
    const Place place = lines.place();
    const bool at_top = tally.grids + tally.unsolved == 0;
    const bool json = starts_json(*line);
    if (json && at_top && !is_json_line(*line)) {
      check_json(rest_from(*line, lines), place, setup, tally);
      return tally;
    }
    if (!checker) checker.emplace(setup.game, setup.dictionary.trie.words());
    if (json) {
      check_json_line(*line, place, *checker, setup.spelling, tally);
      continue;
    }
    split_line(*line, row);
    if (row.cells.empty()) continue;
    if (at_top && is_title(row.fields, setup.spelling)) {
      listener.notify(title_note(place, row.text()));
      continue;
    }
    const Claim claim = parse_claim(row, setup.spelling, place);
    tally.add(place, claim, checker->check(claim), setup.game.alphabet);
  }
  if (tally.grids + tally.unsolved == 0) {
    throw InputError({lines.place().source}, "it holds no results", kCure);
  }
  return tally;
}

}  // namespace cubes
