// JSON as the rows of a table.
#pragma once

#include <deque>

#include "common/text/header.h"
#include "common/text/lines.h"

namespace cubes {

inline constexpr std::size_t kMaxJsonBytes = std::size_t{512} << 20;
inline constexpr std::size_t kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonValues = 10'000'000;

/// Whether a file that starts with this line is JSON. A title such as `[My words]` is not.
bool opens_json(std::string_view line);

/// Reads the text of `start`, and then all the lines. An array gives a row for each item, and an
/// object one for each key and its value. JSON Lines count as an array. A wrapper such as
/// `{"name": "x", "words": [...]}` is looked into, and its other members go to `titles`. The keys
/// of records go to `header`.
std::deque<Row> read_json_rows(Row start, Lines& lines, const Headings& headings, Cells& header,
                               std::vector<Row>& titles);

}  // namespace cubes
