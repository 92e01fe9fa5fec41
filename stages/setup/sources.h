// The files and the log, as set-up sees them.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "common/files/bytes.h"
#include "common/text/wording.h"

namespace cubes {

/// How set-up reaches the outside world.
struct Sources {
  /// A file that the settings name. Throws InputError if it is unreadable, or over `limit` bytes.
  std::function<Bytes(const std::string& path, std::size_t limit)> file;
  /// A file of a built-in list, such as "large.bin" or "large.txt"; none if it is missing.
  std::function<std::optional<Bytes>(const std::string& name)> built_in;
  /// Is told what was left out or taken for granted.
  Notify notify = ignore_note;
};

}  // namespace cubes
