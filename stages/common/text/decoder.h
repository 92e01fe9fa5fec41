// From bytes to UTF-8. ICU does it in the programs, and the browser in the page.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace cubes {

/// Is given a stream's bytes piece by piece, and no bytes at its end. Gives the text of each piece,
/// and never holds back a line that is complete.
using Decoder = std::function<std::string(std::string_view bytes)>;

/// Reads UTF-8, or what a byte order mark names. What is not valid is read as Latin-1
/// (Windows-1252) in UTF-8, and as NUL in the others.
Decoder make_decoder();

/// An invisible character that stands before each byte that was read as Latin-1.
inline constexpr char16_t kLatin1Mark = u'\u206F';

}  // namespace cubes
