// A line as a row of cells and of fields, and what a field looks like.
//
//   ice cream, "sweet, cold", 50      the cells   ice cream | sweet;cold | 50
//                                     the fields  ice | cream | sweet | cold | 50
#pragma once

#include <optional>
#include <vector>

#include "common/text/unicode.h"

namespace cubes {

using Fields = std::vector<std::string>;

/// Drops quotes, and leaves a space between the fields of a phrase and `;` between other fields.
std::string make_cell(std::string_view text);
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

/// Such as `12`, `-0.5`, `3.`, `(4)`, `7%`, `1,200` or `1e-6`.
bool is_number(std::string_view field);
/// A comma is a decimal point, unless it groups thousands.
std::optional<double> number_in(std::string_view field);
/// The value of `12`, `+12`, `12.0` or `1.2E+01`. None for `1.000`, which some read as a thousand.
std::optional<int> whole_number_in(std::string_view field);

/// Whether it is one of the names, in any case. They are in lower case, with spaces between.
bool is_named(std::string_view field, std::string_view names);
inline auto named(std::string_view names) {
  return [names](std::string_view field) { return is_named(field, names); };
}
/// In characters, where the word `blank` is one.
std::size_t length_of(std::string_view field);
std::size_t length_of_all(const Fields& fields);
bool has_letter(std::string_view field);
inline bool is_single(std::string_view text) { return length_of(text) == 1 && !is_number(text); }
inline bool is_wordlike(std::string_view text) { return length_of(text) > 2 && has_letter(text); }

}  // namespace cubes
