// Set-up's files, read from the file system.
#pragma once

#include <string>

#include "common/files/files.h"
#include "common/setup/setup.h"

namespace cubes {

/// The built-in lists are in the folder `share`.
inline Sources disk_sources(const std::string& share) {
  return {read_file, [share](const std::string& name) -> std::optional<Bytes> {
            const std::string path = share + "/" + name;
            if (!is_file(path)) return std::nullopt;
            return read_file(path);
          }};
}

}  // namespace cubes
