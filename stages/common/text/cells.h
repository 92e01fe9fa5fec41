// The two grammars that part text into cells: CSV, and plain lines. Cells are as `clean_text` gives
// them, without spaces at their ends.
#pragma once

#include <optional>
#include <vector>

#include "common/text/numbers.h"
#include "common/text/unicode.h"

namespace cubes {

using Cells = std::vector<std::string>;

/// Takes a record of RFC 4180 off text that ends in a line feed. A quote opens a cell only if the
/// next lone quote ends it; otherwise it is data. None if that depends on text that is `to_come`.
std::optional<Cells> take_record(std::string_view& text, char separator, bool to_come);
/// Tabs and line breaks become spaces.
std::string make_cell(std::string_view text);

/// Where a plain line is parted. Each includes those before it.
enum class PartAt {
  kSigns,    ///< ice cream: cold 5   ->   ice cream | cold 5
  kNumbers,  ///<                          ice cream | cold | 5
  kSpaces,   ///<                          ice | cream | cold | 5
};
/// The signs are tabs, `, ; : = |`, opening brackets, and dashes, bullets and a "1." that stand
/// alone. Quotes and a comment at the end are dropped. No cell is empty.
Cells split_line(std::string_view line, PartAt part_at);
/// At spaces, where a dash or a bullet is a cell too.
inline Cells split_fields(std::string_view line) { return split_line(line, PartAt::kSpaces); }

/// It starts with `#` or `//`, and is no spreadsheet's error such as `#REF!`.
bool is_comment(std::string_view line);
inline bool is_empty_or_comment(std::string_view line) {
  return line.find_first_not_of(" \t") == std::string_view::npos || is_comment(line);
}

/// Whether it is one of the names, in any case. They are in lower case, with spaces between.
bool is_named(std::string_view text, std::string_view names);
inline auto named(std::string_view names) {
  return [names](std::string_view text) { return is_named(text, names); };
}
inline bool is_phrase(std::string_view text) { return text.find(' ') < text.size(); }
/// Whether it starts as a definition does, with "a", "an", "the" or "to".
inline bool is_definition(std::string_view text) {
  return is_phrase(text) && is_named(text.substr(0, text.find(' ')), "a an the to");
}
bool has_letter(std::string_view text);
/// In characters, where the word `blank` is one.
std::size_t length_of(std::string_view text);
inline bool is_single(std::string_view text) { return length_of(text) == 1 && !is_number(text); }
inline bool is_wordlike(std::string_view text) { return length_of(text) > 2 && has_letter(text); }

}  // namespace cubes
