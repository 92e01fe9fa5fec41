// Pieces of JSON, for objects that are written as a stream.
#pragma once

#include <exception>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "common/game/error.h"

namespace cubes {

template <class T>
nlohmann::ordered_json or_null(const std::optional<T>& value) {
  return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

/// `error`, the message; and for bad input `error_details`, the same as data.
inline nlohmann::ordered_json error_members(const std::exception& error) {
  nlohmann::ordered_json members{{"error", error.what()}};
  if (const auto* const bad_input = dynamic_cast<const InputError*>(&error)) {
    const Diagnostic& details = bad_input->diagnostic();
    members["error_details"] = {
        {"code", details.code},
        {"place", {{"source", details.place.source}, {"line", details.place.line}}},
        {"cause", details.cause},
        {"cure", details.cure}};
  }
  return members;
}

/// On one line. Bytes that are not UTF-8, as in a file's name, are replaced.
inline std::string one_line(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// The members of an object, without its braces.
inline std::string members_on_one_line(const nlohmann::ordered_json& object) {
  std::string text;
  for (const auto& member : object.items()) {
    text += (text.empty() ? "\"" : ", \"") + member.key() + "\": " + one_line(member.value());
  }
  return text;
}

/// The members of an object that has some, indented, without its braces.
inline std::string indented_members(const nlohmann::ordered_json& object) {
  const std::string whole =
      object.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  return whole.substr(2, whole.size() - 4);
}

}  // namespace cubes
