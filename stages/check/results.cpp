#include "check/results.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include "check/claims.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/text/cells.h"
#include "common/text/lines.h"
#include "common/text/numbers.h"

namespace cubes {
namespace {

constexpr const char* kRowsCure =
    "give a best.json or the output of `cubes-solve --rolls`; a header must name roll, score and "
    "grid, and any other line must start with #";

struct ResultColumns {
  char separator;
  std::size_t roll, score, grid;
};

constexpr std::size_t kLongestRecord = std::size_t{1} << 16;

/// A number, which is followed by `+` if it is not proved; `-` for no solution; `?` for none found.
void read_score(std::string_view text, Claim& claim) {
  claim.proved = text != "?" && !text.ends_with('+');
  if (text == "-" || text == "?") return;
  claim.score = whole_number_in(claim.proved ? text : text.substr(0, text.size() - 1));
  if (claim.score) return;
  throw InputError("not_a_number", claim.place,
                   "the score " + quote(text) + " is not a whole number in range", kRowsCure);
}

/// The next line that is neither empty nor a comment.
std::optional<std::string_view> next_content(Lines& lines) {
  std::optional<std::string_view> line = lines.next();
  while (line && (line->find_first_not_of(" \t") == std::string_view::npos || is_comment(*line))) {
    line = lines.next();
  }
  return line;
}

std::optional<ResultColumns> header_in(std::string_view line) {
  const std::string whole = std::string(line) + "\n";
  for (const char separator : {'\t', ',', ';', ' '}) {
    std::string_view text = whole;
    const Cells cells = take_record(text, separator, false).value_or(Cells());
    const auto column = [&](std::string_view names) -> std::size_t {
      return std::find_if(cells.begin(), cells.end(), named(names)) - cells.begin();
    };
    const ResultColumns header{separator, column("roll hand tiles"), column("score optimum"),
                               column("grid")};
    if (std::max({header.roll, header.score, header.grid}) < cells.size()) return header;
  }
  return std::nullopt;
}

/// The roll, the score and the grid; or no cells, for a row that has none.
Cells named_cells(std::string_view line, const ResultColumns& header, Lines& lines) {
  std::string record = std::string(line) + "\n";
  std::optional<Cells> cells;
  // A cell in quotes may go on over several lines.
  for (bool to_come = true; !cells;) {
    std::string_view text = record;
    cells = take_record(text, header.separator, to_come);
    if (cells && !text.empty()) return {record};  // a stray quote has swallowed other rows
    const std::optional<std::string_view> more = cells ? std::nullopt : lines.next();
    to_come = more && record.size() < kLongestRecord;
    if (more) record.append(*more).append("\n");
  }
  if (std::count(cells->begin(), cells->end(), "") == std::ssize(*cells)) return {};
  cells->resize(std::max({cells->size(), header.roll + 1, header.score + 1, header.grid + 1}));
  return {(*cells)[header.roll], (*cells)[header.score], (*cells)[header.grid]};
}

/// The roll may be typed with spaces, so the score and the grid are counted from the end.
Cells plain_cells(std::string_view line) {
  Cells cells = split_fields(line);
  if (cells.size() > 3 && is_number(cells.back())) cells.pop_back();
  if (cells.size() <= 3) return cells;
  const auto score = cells.end() - 2;
  for (auto part = cells.begin() + 1; part != score; ++part) cells.front() += *part;
  cells.erase(cells.begin() + 1, score);
  return cells;
}

/// A first line that heads a roll, a score and a grid makes the file CSV, and those columns are
/// read wherever they stand. Otherwise each line is those three, and perhaps a count.
void check_rows(std::string_view first, Lines& lines, const ClaimChecker& checker, Tally& tally) {
  const Setup& setup = checker.setup();
  const std::optional<ResultColumns> header = header_in(first);
  for (auto line = header ? next_content(lines) : first; line; line = next_content(lines)) {
    Claim claim{lines.place()};
    const std::string text(*line);
    const Cells cells = header ? named_cells(text, *header, lines) : plain_cells(text);
    if (cells.empty()) continue;
    if (cells.size() < 3) {
      throw InputError("bad_row", claim.place, quote(text) + " is not a roll, a score and a grid",
                       kRowsCure);
    }
    read_score(cells[1], claim);
    claim.roll = parse_hand(cells[0], setup.spelling, claim.place);
    if (cells[1] != "?" || cells[2] != "?") {
      claim.grid = parse_grid(cells[2], setup.spelling, claim.place, claim.roll);
    }
    tally.add(claim, checker.check(claim).faults);
    tally.note_typed_roll(claim, setup.game);
  }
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

void check_json_lines(std::string_view first, Lines& lines, const ClaimChecker& checker,
                      Tally& tally) {
  for (std::optional line = first; line; line = next_content(lines)) {
    check_json_line(*line, lines.place(), checker, tally);
  }
}

}  // namespace

Tally check_results(Lines& lines, const Setup& setup, const Listener& listener) {
  Tally tally{listener, setup.dictionary.name};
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
