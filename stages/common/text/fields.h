// Splitting a line into fields, whatever separates them.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubes {

/// How many rows at the top of a file may be titles.
inline constexpr std::size_t kMostTitles = 10;

struct Field {
  std::string_view text;  ///< Never empty.
  int cell = 0;           ///< Fields that only spaces part share a cell, as in a spreadsheet.
  bool labels = false;    ///< A `:` or `=` follows it.
};

struct Row {
  std::vector<Field> fields;
  std::size_t line = 0;
  bool keys = false;  ///< It holds the keys of JSON records, so it is a header for certain.

  /// The fields, joined by spaces.
  std::string text() const;
  /// The cell of the first field that is one of these names, if the row has several cells.
  std::optional<int> column(std::initializer_list<std::string_view> names) const;
};

/// Splits at any space, a tab and `,;:=|`, and drops quotes and a comment (`#` or `//`). Gives no
/// field for a ruled line, a code fence or a spreadsheet's `sep=` line. True if a quoted cell
/// after the first is left open.
bool split_line(std::string_view line, std::vector<Field>& fields);

/// Whether the line's first quote ends a cell.
bool closes_quote(std::string_view line);

/// Appends the fields of text that is one cell, and has no comment.
void split_cell(std::string_view text, int cell, std::vector<Field>& fields);

/// Such as `12`, `-0.5`, `3.`, `(4)`, `7%` or `1e-6`.
bool is_number(std::string_view field);
/// The value of `12`, `+12`, `12.0` or `1.2E+01`. None for `1.000`, which some read as a thousand.
std::optional<int> whole_number_in(std::string_view field);
std::optional<double> number_in(std::string_view field);
bool has_letter(std::string_view field);
/// `*`, `?` or `_`.
bool is_blank_sign(char32_t character);
/// Whether it is one of these lower-case ASCII names, in any case.
bool is_named(std::string_view field, std::initializer_list<std::string_view> names);

}  // namespace cubes
