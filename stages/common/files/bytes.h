// Bytes that are shared, not copied.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace cubes {

/// `owner` keeps `view` alive: a string, or the buffer that a file was read into.
struct Bytes {
  std::string_view view;
  std::shared_ptr<const void> owner;

  static Bytes holding(std::string bytes) {
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    return {*owner, owner};
  }
};

/// What messages call an input: its path, or "standard input" for `-`.
inline std::string source_name(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

}  // namespace cubes
