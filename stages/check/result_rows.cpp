#include "check/result_rows.h"

#include <algorithm>
#include <string>
#include <utility>

#include "common/input/typed.h"
#include "common/text/numbers.h"

namespace cubes {
namespace {

constexpr std::size_t kLongestRecord = std::size_t{1} << 16;

/// A number, which is followed by `+` if it is not proved; `-` for no solution; `?` for none found.
void read_score(std::string_view text, Claim& claim) {
  claim.proved = text != "?" && !text.ends_with('+');
  if (text == "-" || text == "?") return;
  claim.score = whole_number_in(claim.proved ? text : text.substr(0, text.size() - 1));
  if (claim.score) return;
  throw InputError("not_a_number", claim.place,
                   "the score " + quote(text) + " is not a whole number in range",
                   ResultRows::kCure);
}

}  // namespace

std::optional<std::string_view> next_content(Lines& lines) {
  std::optional<std::string_view> line = lines.next();
  while (line && (line->find_first_not_of(" \t") == std::string_view::npos || is_comment(*line))) {
    line = lines.next();
  }
  return line;
}

ResultRows::ResultRows(std::string_view first, Lines& lines, const Spelling& spelling)
    : lines_(lines), spelling_(spelling), header_(header_in(first)) {
  if (!header_) unread_ = first;
}

std::optional<ResultRows::Header> ResultRows::header_in(std::string_view line) {
  const std::string whole = std::string(line) + "\n";
  for (const char separator : {'\t', ',', ';', ' '}) {
    std::string_view text = whole;
    const Cells cells = take_record(text, separator, false).value_or(Cells());
    const auto column = [&](std::string_view names) -> std::size_t {
      return std::find_if(cells.begin(), cells.end(), named(names)) - cells.begin();
    };
    const Header header{separator, column("roll hand tiles"), column("score optimum"),
                        column("grid")};
    if (std::max({header.roll, header.score, header.grid}) < cells.size()) return header;
  }
  return std::nullopt;
}

Cells ResultRows::named_cells(std::string_view line, const Header& header) {
  std::string record = std::string(line) + "\n";
  std::optional<Cells> cells;
  // A cell in quotes may go on over several lines.
  for (bool to_come = true; !cells;) {
    std::string_view text = record;
    cells = take_record(text, header.separator, to_come);
    if (cells && !text.empty()) return {record};  // a stray quote has swallowed other rows
    const std::optional<std::string_view> more = cells ? std::nullopt : lines_.next();
    to_come = more && record.size() < kLongestRecord;
    if (more) record.append(*more).append("\n");
  }
  if (std::count(cells->begin(), cells->end(), "") == std::ssize(*cells)) return {};
  cells->resize(std::max({cells->size(), header.roll + 1, header.score + 1, header.grid + 1}));
  return {(*cells)[header.roll], (*cells)[header.score], (*cells)[header.grid]};
}

/// The roll may be typed with spaces, so the score and the grid are counted from the end.
Cells ResultRows::plain_cells(std::string_view line) {
  Cells cells = split_fields(line);
  if (cells.size() > 3 && is_number(cells.back())) cells.pop_back();
  if (cells.size() <= 3) return cells;
  const auto score = cells.end() - 2;
  for (auto part = cells.begin() + 1; part != score; ++part) cells.front() += *part;
  cells.erase(cells.begin() + 1, score);
  return cells;
}

std::optional<Claim> ResultRows::next() {
  while (const auto line = unread_ ? std::exchange(unread_, std::nullopt) : next_content(lines_)) {
    Claim claim{lines_.place()};
    const std::string text(*line);
    const Cells cells = header_ ? named_cells(text, *header_) : plain_cells(text);
    if (cells.empty()) continue;
    if (cells.size() < 3) {
      throw InputError("bad_row", claim.place, quote(text) + " is not a roll, a score and a grid",
                       kCure);
    }
    read_score(cells[1], claim);
    claim.roll = parse_hand(cells[0], spelling_, claim.place);
    if (cells[1] != "?" || cells[2] != "?") {
      claim.grid = parse_grid(cells[2], spelling_, claim.place, claim.roll);
    }
    return claim;
  }
  return std::nullopt;
}

}  // namespace cubes
