#include "common/files/json.h"

#include <nlohmann/json.hpp>

std::string cubes::dump(const nlohmann::ordered_json& json) {
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}
