// A line as a row of cells and of fields, and what a field looks like.
//
//   ice cream, "sweet, cold", 50      the cells   ice cream | sweet;cold | 50
//                                     the fields  ice | cream | sweet | cold | 50
#pragma once

#include <optional>
#include <vector>

#include "common/text/cells.h"

namespace cubes {

using Fields = std::vector<std::string>;

/// Drops quotes, and leaves a space between the fields of a phrase and `;` between other fields.
std::string old_cell(std::string_view text);
Fields fields_of(std::string_view cell, std::string_view between = " ;");
inline bool has_phrase(std::string_view cell) { return cell.find(' ') < cell.size(); }

struct Row {
  std::size_t line = 0;
  char separator = ' ';   ///< Between its cells: a tab, or else the first of `,;:=|`.
  bool labelled = false;  ///< A `:` or `=` ends its first cell.
  bool sentence = false;  ///< Its separator is a comma with a space after it.
  Fields cells{};         ///< The last is not empty.
  Fields fields{};        ///< None is empty.

  /// Empty beyond the row's end.
  std::string operator[](std::size_t cell) const { return cell < cells.size() ? cells[cell] : ""; }
  /// Sets a cell beyond the row's end.
  void add(std::size_t cell, std::string_view text);
  /// For messages.
  std::string text() const;
  /// Whether it is several single words, with more than spaces between.
  bool lists_words() const;
  /// Whether a phrase follows its first cell.
  bool has_definition() const { return std::any_of(cells.begin() + 1, cells.end(), has_phrase); }

  /// These three test each field.
  std::size_t count(auto test) const { return count_in(fields, test); }
  bool any(auto test) const { return any_in(fields, test); }
  bool all(auto test) const { return all_in(fields, test); }
};

/// Drops a comment (`#` or `//`). Gives no cell for a ruled line, a code fence or a spreadsheet's
/// `sep=` line. True if a quoted cell is left open.
bool split_line(std::string_view line, Row& row);

std::size_t length_of_all(const Fields& fields);
}
