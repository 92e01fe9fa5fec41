// Small parts of messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cubes {

/// A user's text in quotes, cut short if long, with nothing that a terminal would act on.
std::string quote(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 word", "2 words"; `many` only where it is not `one` with an s.
std::string counted(std::uint64_t number, const std::string& one, const std::string& many = "");

}  // namespace cubes
