// Pieces of JSON, for objects that are written as a stream.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace cubes {

template <class T>
nlohmann::ordered_json or_null(const std::optional<T>& value) {
  return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

/// On one line. Bytes that are not UTF-8, as in a file's name, are replaced.
inline std::string one_line(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// The members of an object that has some, indented, without its braces.
inline std::string indented_members(const nlohmann::ordered_json& object) {
  const std::string whole =
      object.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  return whole.substr(2, whole.size() - 4);
}

}  // namespace cubes
