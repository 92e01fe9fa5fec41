// The one error that users see.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace cubes {

/// Where input came from: a file or an option, and a line counted from 1, or 0 for none.
struct Place {
  std::string source;
  std::size_t line = 0;
};

/// Bad input, or a file that cannot be read or written. It reads "source:line: cause; cure".
class InputError : public std::runtime_error {
 public:
  InputError(const Place& place, const std::string& cause, const std::string& cure)
      : std::runtime_error(place.source + (place.line > 0 ? ":" + std::to_string(place.line) : "") +
                           ": " + cause + "; " + cure) {}
};

}  // namespace cubes
