// Rows, and which of them is a header.
#pragma once

#include <span>

#include "common/text/cells.h"

namespace cubes {

struct Row {
  std::size_t line = 0;
  std::string text{};  ///< As it was written.
  Cells cells{};       ///< One of JSON may list several texts, with line feeds between.

  /// Empty beyond the row's end.
  std::string_view operator[](std::size_t cell) const {
    return cell < cells.size() ? std::string_view(cells[cell]) : "";
  }
  /// Its cells, each parted as a plain line is at spaces.
  Cells fields() const;
  std::size_t filled() const { return cells.size() - std::count(cells.begin(), cells.end(), ""); }
};
using Rows = std::span<const Row>;
inline bool is_wide(const Row& row) { return row.cells.size() > 1; }

/// A test of rows, by their cell in a column.
auto in_column(std::size_t column, auto test) {
  return [=](const Row& row) { return test(row[column]); };
}

/// Calls `visit` with the cell, or with each text that a cell of JSON lists.
void each_entry(std::string_view cell, auto visit) {
  for (std::size_t start = 0, end = 0; start <= cell.size(); start = end + 1) {
    end = std::min(cell.find('\n', start), cell.size());
    visit(cell.substr(start, end - start));
  }
}

/// The names that a header may give a column.
struct Headings {
  std::string names{};                 ///< As for `is_named`, the best first.
  std::optional<std::string> given{};  ///< The user's own, in their place.

  /// The cell with such a name; failing that, one like "Face 1", "Word (old)" or "Banned word".
  std::optional<std::size_t> find_in(const Cells& header) const;
};

/// The first of the top rows that names the column and cannot be data, or else a row of no cells.
Row find_header(Rows rows, const Headings& headings, bool parted_at_spaces);

}  // namespace cubes
