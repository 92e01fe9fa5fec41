#include "common/files/json.h"

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

std::string cubes::dump(const nlohmann::ordered_json& json) {
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

std::string cubes::json_string(const std::string& text) {
  using nlohmann::ordered_json;
  return ordered_json(text).dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

nlohmann::ordered_json cubes::json_number(double number) {
  const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
  if (!whole) return number;
  if (number < 0) return static_cast<std::int64_t>(number);
  return static_cast<std::uint64_t>(number);
}
