#include "common/text/header.h"

namespace cubes {
namespace {

/// The words of a cell before any bracket, without numbers.
Cells words_of(Text cell) {
  std::string letters(cell.substr(0, cell.find('(')));
  for (char& c : letters) c = holds("#_.-0123456789", c) ? ' ' : c;
  return split_fields(letters);
}

/// Its word, if it is like "Face 1" or "Word (old)"; or its second, as in "Banned word".
std::string bare_heading(const std::string& cell, std::size_t size) {
  const Cells words = words_of(cell);
  return words.size() == size && (is_capital(cell[0]) || size == 1 || !is_phrase(cell))
             ? words.back()
             : "";
}

/// Whether the row has a definition, or a cell that differs from the one below only in its digits.
bool is_data(const Row& row, const Row& next) {
  for (auto i = 0U; i < row.size(); ++i) {
    if (is_phrase(row[i]) && is_named(row[i].substr(0, row[i].find(' ')), "a an the to"))
      return true;
    if (any_in(row[i], is_digit) && words_of(row[i]) == words_of(next[i])) return true;
  }
  return false;
}

}  // namespace

Columns Headings::find_in(const Cells& header) const {
  Columns columns;
  for (const int size : {1, 2}) {
    for (const auto& name : is_chosen ? Cells{lower_case(make_cell(names))} : split_fields(names)) {
      for (auto i = 0U; i < header.size(); ++i) {
        if (lower_case(is_chosen ? header[i] : bare_heading(header[i], size)) == name)
          columns.push_back(i);
      }
      if (!columns.empty()) return columns;
    }
  }
  return columns;
}

Row find_header(const Rows& rows, const Headings& headings, bool parted_at_spaces) {
  constexpr auto kMostTitles = 10U;
  for (auto i = 0U; i + 1 < rows.size() && i <= kMostTitles; ++i) {
    const Row& row = rows[i];
    const Columns named = headings.find_in(row.cells);
    const Row& next = rows[i + 1];
    // A sentence or a row of a list may have the name by chance.
    const bool is_loose = i > 0 || parted_at_spaces || holds(row.text, ", ");
    if (named.empty() || (is_loose && next.size() != row.size()) ||
        (is_phrase(row[named[0]]) && headings.is_in(next.cells)))
      continue;
    const auto is_entry = [&](const Row& above) {
      const auto cell = above[named[0]];
      return above.filled() > 1 && is_plain_word(cell) &&
             style_of(cell) == style_of(next[named[0]]);
    };
    const bool may_be_data = (row.filled() == 1 && named[0] == 0) || is_data(row, next) ||
                             std::any_of(rows.data(), &row, is_entry) ||
                             (parted_at_spaces && !any_in(next.cells, is_number));
    if (headings.is_chosen || !may_be_data) return row;
  }
  return {};
}

bool is_title(Text line, const Headings& headings) {
  const Cells words = split_fields(line);
  if (words.size() < 2 || !is_plain_word(words[1]) || count_in(words, is_single) > 1) return false;
  const auto signs =
      count_in(words, named(headings.names + " the of our my for list dice cubes club banned"));
  return (is_capitalised(words[0]) ? signs > 0 || !headings.has_phrases : signs > 1) &&
         all_in(split_at_signs(line),
                [](Text part) { return has_letter(part) == is_phrase(part); });
}

}  // namespace cubes
