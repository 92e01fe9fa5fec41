// Numbers as people and spreadsheets write them.
#pragma once

#include <optional>
#include <string_view>

namespace cubes {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Such as `12`, `-0.5`, `3.`, `(4)`, `7%`, `1,200`, `1 200` or `1e-6`.
bool is_number(std::string_view text);
/// A comma is a decimal point, unless it groups thousands.
std::optional<double> number_in(std::string_view text);
/// The value of `12`, `+12`, `12.0` or `1.2E+01`. None for `1.000`, which some read as a thousand.
std::optional<int> whole_number_in(std::string_view text);

}  // namespace cubes
