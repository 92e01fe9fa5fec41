// JSON as a plain tree that keeps the order of keys, repeated keys and line numbers.
#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/lines.h"

namespace cubes {

inline constexpr std::size_t kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonValues = 10'000'000;

struct Json {
  enum class Kind { kNull, kBoolean, kNumber, kString, kArray, kObject };

  Kind kind = Kind::kNull;
  std::size_t line = 0;
  std::string key;   ///< In the object that holds it.
  std::string text;  ///< A string, composed; a number's digits; "true" or "false".
  std::vector<Json> items;

  bool nests() const { return kind == Kind::kArray || kind == Kind::kObject; }
  /// An object's member, or null.
  const Json* find(std::string_view name) const;
};

/// Indented, with a line feed at the end. Bytes that are not UTF-8, as in a file's name, are
/// replaced.
std::string dump(const nlohmann::ordered_json& json);

/// Whether a file that starts with this line is JSON.
bool opens_json(std::string_view line);

/// Reads from `first_line`, which `lines` has just given, to the end. Several values in a row
/// (JSON Lines) are read as an array. Comments are allowed.
Json read_json(std::string_view first_line, Lines& lines);

}  // namespace cubes
