#include "common/text/header.h"

namespace cubes {
namespace {

/// Its word, before any bracket; or the second of two, as in "Banned word" and "banned_word".
std::string bare_heading(const std::string& cell) {
  std::string letters;
  for (const char32_t c : characters_of(cell.substr(0, cell.find('('))))
    letters += is_letter(c) ? to_utf8(c) : " ";
  const Cells words = split_fields(letters);
  const bool two = words.size() == 2 && cell.find_first_of(",;|") > cell.size() &&
                   (is_capital(cell[0]) || !is_phrase(cell));
  return (words.size() == 1 || two) && !is_digit(cell[0]) ? words.back() : "";
}

}  // namespace

Cells Row::fields() const {
  std::string joined;
  for (const std::string& cell : cells) joined += make_cell(cell) + '\t';
  return split_fields(joined);
}

std::optional<std::size_t> Headings::find_in(const Cells& header) const {
  for (const bool exact : {true, false}) {
    Cells cells;
    for (const std::string& cell : header)
      cells.push_back(lower_case(exact || given ? cell : bare_heading(cell)));
    for (const std::string& name :
         given ? Cells{lower_case(make_cell(*given))} : split_fields(names)) {
      const auto found = std::find(cells.begin(), cells.end(), name);
      if (found != cells.end()) return found - cells.begin();
    }
  }
  return std::nullopt;
}

Row find_header(Rows rows, const Headings& headings, bool parted_at_spaces) {
  constexpr std::size_t kMostTitles = 10;
  for (std::size_t i = 0, titles = 0; i < rows.size() && titles <= kMostTitles; ++i) {
    const Row& row = rows[i];
    const Row& next = rows[std::min(i + 1, rows.size() - 1)];
    const bool comment = is_comment(row.text);
    titles += comment ? 0 : 1;
    const std::optional<std::size_t> column = headings.find_in(row.cells);
    const bool first_given = headings.given && column == 0;
    // A comment, or a few words with spaces between, may name the column by chance.
    if (!column ||
        ((comment || (parted_at_spaces && !first_given)) && next.cells.size() != row.cells.size()))
      continue;
    if (headings.given && (row.cells.size() > 1 || i == 0)) return row;
    const bool below_its_like =
        i > 0 && rows[i - 1].line + 1 == row.line && rows[i - 1].filled() == row.filled() &&
        !is_comment(rows[i - 1].text) && style_of(rows[i - 1][*column]) == style_of(next[*column]);
    const bool may_be_data = row.cells.size() == 1 ||
                             (&next == &row && row.cells.size() > kMostTitles) || below_its_like ||
                             any_in(row.cells, is_number) || any_in(row.cells, is_definition);
    if (!may_be_data &&
        (parted_at_spaces ? any_in(next.cells, is_number) : *column < next.cells.size()))
      return row;
  }
  return {};
}

}  // namespace cubes
