// Writing JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace cubes {

/// Indented, with a line feed at the end. Bytes that are not UTF-8, as in a file's name, are
/// replaced.
std::string dump(const nlohmann::ordered_json& json);

}  // namespace cubes
