// JSON as the rows of a table.
#pragma once

#include <deque>

#include "common/text/fields.h"
#include "common/text/lines.h"

namespace cubes {

inline constexpr std::size_t kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonValues = 10'000'000;

/// Whether a file that starts with this line is JSON. A title such as `[My words]` is not.
bool opens_json(std::string_view line);

/// Reads from `first_line`, which `lines` has just given, to the end. An array gives a row for each
/// item, and an object one for each key and its value. The keys of records become the header. A
/// wrapper such as `{"name": "x", "words": [...]}` is looked into. JSON Lines count as an array.
std::deque<Row> read_json_rows(std::string_view first_line, Lines& lines, Row& header);

}  // namespace cubes
