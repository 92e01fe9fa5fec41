// A line as a row of fields, whatever separates them.
//
//   ice cream, "a sweet, cold dish", 50       the fields  ice cream a sweet cold dish 50
//                                             their cells 0   0     1 1     1    1    2
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "common/text/unicode.h"

namespace cubes {

/// The page's compiler has no std::ranges.
std::size_t count_in(const auto& items, auto test) {
  return std::count_if(items.begin(), items.end(), test);
}
bool any_in(const auto& items, auto test) { return std::any_of(items.begin(), items.end(), test); }
bool all_in(const auto& items, auto test) { return std::all_of(items.begin(), items.end(), test); }
bool most_in(const auto& items, auto test) { return 2 * count_in(items, test) > items.size(); }

struct Field {
  std::string text;     ///< Never empty.
  int cell = 0;         ///< Its column, as in a spreadsheet.
  bool joined = false;  ///< Only spaces part it from the field before, as in a phrase.
  bool labels = false;  ///< A `:` or `=` follows it.
};

struct Row {
  std::vector<Field> fields;
  std::size_t line = 0;
  char separator = ' ';      ///< Between its cells: a tab, or else the first of `,;:=|`.
  bool comma_space = false;  ///< That is a comma with a space after it, as in a sentence.
  bool keys = false;         ///< It holds the keys of JSON records, so it is a header for certain.

  /// For messages.
  std::string text() const;
  bool has_cells() const { return fields.back().cell > 0; }
  /// Whether field i is all of its cell.
  bool is_alone(std::size_t i) const;
  /// Whether only spaces part field i from a neighbour.
  bool in_phrase(std::size_t i) const {
    return fields[i].joined || (i + 1 < fields.size() && fields[i + 1].joined);
  }
  /// The fields of a cell, with spaces between.
  std::string cell(int number) const;
  /// Gives each field a cell of its own.
  void cut_at_spaces();

  /// These three test the text of each field.
  std::size_t count(bool (*test)(std::string_view)) const;
  bool any(bool (*test)(std::string_view)) const { return count(test) > 0; }
  bool all(bool (*test)(std::string_view)) const { return count(test) == fields.size(); }
};

/// Drops quotes and a comment (`#` or `//`). Gives no field for a ruled line, a code fence or a
/// spreadsheet's `sep=` line. True if a quoted cell after the first is left open.
bool split_line(std::string_view line, Row& row);
/// Appends the fields of text that is one cell, and has no comment.
void split_cell(std::string_view text, int cell, std::vector<Field>& fields);

/// Whether the row is several single words, with more than spaces between.
bool lists_words(const Row& row);
/// Whether a phrase follows the row's first cell.
bool has_definition(const Row& row);
/// In characters, where the word `blank` is one.
std::size_t length_of(std::span<const Field> fields);

/// Such as `12`, `-0.5`, `3.`, `(4)`, `7%`, `1,200` or `1e-6`.
bool is_number(std::string_view field);
/// A comma is a decimal point, unless it groups thousands.
std::optional<double> number_in(std::string_view field);
/// The value of `12`, `+12`, `12.0` or `1.2E+01`. None for `1.000`, which some read as a thousand.
std::optional<int> whole_number_in(std::string_view field);
bool has_letter(std::string_view field);
/// Whether it is one character but no digit, or the word `blank`.
bool is_single(std::string_view field);
/// Whether it has three characters or more, and a letter among them.
bool is_wordlike(std::string_view field);
/// Whether a capital and a small letter begin it.
bool is_capitalised(std::string_view field);
/// Whether it is one of the names, in any case. They are lower-case ASCII, with spaces between.
bool is_named(std::string_view field, std::string_view names);

}  // namespace cubes
