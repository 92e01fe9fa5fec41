#include "check/results.h"

#include <algorithm>
#include <utility>

#include "check/json_results.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/text/cells.h"
#include "common/text/numbers.h"

namespace cubes {
namespace {

constexpr const char* kRowsCure =
    "give the output of `cubes-solve --rolls` (roll, score, grid) or a best.json, and start any "
    "other line with #";

/// A number, which is followed by `+` if it is not proved; `-` for no solution; `?` for none found.
void read_score(std::string_view text, Claim& claim) {
  claim.proved = text != "?" && !text.ends_with('+');
  if (text == "-" || text == "?") return;
  claim.score = whole_number_in(claim.proved ? text : text.substr(0, text.size() - 1));
  if (claim.score) return;
  throw InputError("not_a_number", claim.place,
                   "the score " + quote(text) + " is not a whole number in range", kRowsCure);
}

/// The roll may be typed with spaces, so the score and the grid are counted from the end. A count
/// of the best grids may follow them, which only a search could test.
Claim read_claim(std::string_view line, Cells cells, const Spelling& spelling, const Place& place) {
  if (cells.size() > 3 && is_number(cells.back())) cells.pop_back();
  if (cells.size() < 3) {
    throw InputError("bad_row", place, quote(line) + " is not a roll, a score and a grid",
                     kRowsCure);
  }
  const auto score = cells.end() - 2;
  std::string tiles;
  for (auto cell = cells.begin(); cell != score; ++cell) tiles += *cell;
  Claim claim{place};
  read_score(*score, claim);
  claim.roll = parse_hand(tiles, spelling, place);
  if (*score != "?" || cells.back() != "?") {
    claim.grid = parse_grid(cells.back(), spelling, place, claim.roll);
  }
  return claim;
}

/// No result can have these headings, since its score is no word.
bool is_header(const Cells& cells) {
  return std::any_of(cells.begin(), cells.end(), named("score optimum")) &&
         std::any_of(cells.begin(), cells.end(), named("grid"));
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
    throw InputError("too_large", lines.place(), "the JSON is too large",
                     "list fewer grids, or use --jsonl");
  }
  return text;
}

/// The next line that is neither empty nor a comment.
std::optional<std::string_view> next_content(Lines& lines) {
  std::optional<std::string_view> line = lines.next();
  while (line && (line->find_first_not_of(" \t") == std::string_view::npos || is_comment(*line))) {
    line = lines.next();
  }
  return line;
}

void check_rows(std::string_view first, Lines& lines, const ClaimChecker& checker, Tally& tally) {
  bool is_first = true;
  for (std::optional line = first; line; line = next_content(lines)) {
    const Cells cells = split_fields(*line);
    if (cells.empty() || (std::exchange(is_first, false) && is_header(cells))) continue;
    const Claim claim = read_claim(*line, cells, checker.setup().spelling, lines.place());
    tally.add(claim, checker.check(claim).faults);
  }
}

void check_json_lines(std::string_view first, Lines& lines, const ClaimChecker& checker,
                      Tally& tally) {
  for (std::optional line = first; line; line = next_content(lines)) {
    check_json_line(*line, lines.place(), checker, tally);
  }
}

}  // namespace

Tally check_results(Lines& lines, const Setup& setup, const Listener& listener) {
  Tally tally{listener};
  // The first line decides the form of the whole file.
  const std::optional<std::string_view> first = next_content(lines);
  if (first && !starts_json(*first)) {
    check_rows(*first, lines, ClaimChecker(setup), tally);
  } else if (first && is_json_line(*first)) {
    check_json_lines(*first, lines, ClaimChecker(setup), tally);
  } else if (first) {
    const Place start = lines.place();
    check_json(rest_from(*first, lines), start, setup, tally);
    return tally;
  }
  if (tally.claims() == 0) {
    throw InputError("empty", {lines.place().source}, "it holds no results", kRowsCure);
  }
  return tally;
}

}  // namespace cubes
