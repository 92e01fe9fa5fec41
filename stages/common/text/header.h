// Rows, and which of them is a header or a title.
#pragma once

#include "common/text/cells.h"

namespace cubes {

struct Row {
  std::size_t line = 0;
  std::string text{};  ///< As it was written.
  Cells cells{};       ///< One of JSON may list several texts, with line feeds between.

  /// Empty beyond the row's end.
  Text operator[](std::size_t cell) const { return cell < size() ? Text(cells[cell]) : ""; }
  std::size_t size() const { return cells.size(); }
  std::size_t filled() const { return size() - absl::c_count(cells, ""); }
};
using Rows = std::vector<Row>;
using Columns = std::vector<std::size_t>;

/// The names that a header may give a column.
struct Headings {
  std::string names{};       ///< In lower case with spaces between, the best first.
  bool is_chosen = false;    ///< `names` is the one name that the user gave.
  const char* sure = "";     ///< Those of the names that are never data in a first row.
  bool has_phrases = false;  ///< The data may have, so a title must show that it is one.
  int number = 0;            ///< That of the column, from 1, if the user gave it.

  /// The cells with the best name, such as "Face 1"; failing any, those like "Banned word".
  Columns find_in(const Cells& header) const;
  bool is_in(const Cells& header) const { return !find_in(header).empty(); }
};

/// The first of the top rows that has such a name and cannot be data, or else a row of no cells.
Row find_header(const Rows& rows, const Headings& headings, bool parted_at_spaces);

/// Whether it is a sentence, as no data is. It starts with a capitalised word, or else has two of
/// the names or of words such as "the" and "of".
bool is_title(Text line, const Headings& headings);

}  // namespace cubes
