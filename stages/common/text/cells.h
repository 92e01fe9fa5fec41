// The two grammars that part text into cells, CSV and plain lines, and what a cell may hold. Cells
// are as `clean_text` gives them, without spaces at their ends.
#pragma once

#include <optional>

#include "common/text/unicode.h"

namespace cubes {

using Cells = std::vector<std::string>;

/// Takes a record of RFC 4180 off text that ends in a line feed. A quote opens a cell only if the
/// next lone quote ends it; otherwise it is data. None if that depends on text that is `to_come`.
std::optional<Cells> take_record(Text& text, char separator, bool to_come);
/// Tabs and line breaks become spaces.
std::string make_cell(Text text);

/// Parts a plain line at spaces and at its signs, which are tabs and `, ; : = |`. Only those and
/// quotes are dropped, and no cell is empty.
Cells split_fields(Text line);
/// The same, but a space parts only before `#` or a bracket, or beside a dash or a bullet, which is
/// dropped. So "ice cream - cold (food)" has three cells.
Cells split_at_signs(Text line);

/// Such as the texts that a cell of JSON lists.
std::vector<Text> parts_of(Text text, char separator = '\n');

/// It starts with `#` or `//`, and is no spreadsheet's error such as `#REF!`.
bool is_comment(Text line);
inline bool is_empty_or_comment(Text line) { return make_cell(line).empty() || is_comment(line); }

inline bool is_phrase(Text text) { return holds(text, ' '); }
/// Whether it is one of the names, in any case. They are in lower case, with spaces between.
bool is_named(Text text, Text names);
inline auto named(Text names) {
  return [names](Text text) { return is_named(text, names); };
}
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool has_letter(Text text);
/// Whether it stands for one tile: it is a character other than a digit, or the word `blank`.
bool is_single(Text text);

/// Such as `12`, `-0.5`, `3.`, `(4)`, `7%`, `1e-6`, or a date or a time.
bool is_number(Text text);
/// A comma is a decimal point.
std::optional<double> number_in(Text text);
/// Whether it is like `1.200` or `1,200`, which is over a thousand in some countries.
bool may_group_thousands(Text number);
/// The value of `12`, `+12`, `12.0` or `1.2E+01`.
std::optional<int> whole_number_in(Text text);

}  // namespace cubes
