// From bytes to UTF-8. The C library does it in the programs, and the browser in the page.
#pragma once

#include "common/text/wording.h"

namespace cubes {

/// A name that iconv knows, such as "windows-1252". Empty is UTF-8.
using Encoding = std::string;

/// Is given a stream's bytes piece by piece, and no bytes at its end. Gives the text of each piece,
/// and never holds back a line that is complete. What is not valid comes out as invalid UTF-8.
using Decoder = std::function<std::string(std::string_view bytes)>;

/// A byte order mark overrides the encoding. Throws InputError if the encoding is unknown.
Decoder make_decoder(const Encoding& encoding);

}  // namespace cubes
