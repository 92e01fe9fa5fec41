// Writing JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace cubes {

/// Indented, with a line feed at the end. Bytes that are not UTF-8, as in a file's name, are
/// replaced.
std::string dump(const nlohmann::ordered_json& json);

/// Any text as a JSON string, in its quotes; likewise.
std::string json_string(const std::string& text);

/// An integer if the number is whole and has at most 15 digits, of the type that parsing it gives.
nlohmann::ordered_json json_number(double number);

}  // namespace cubes
