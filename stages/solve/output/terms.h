// The terms that a score holds under: the rules, the dice, the values and the word list.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "common/cli/game_options.h"
#include "common/text/json.h"
#include "setup/terms.h"

namespace cubes {

/// An object with the members "rules" and "inputs".
nlohmann::ordered_json terms_json(const Setup& setup, const Dictionary& dictionary);

/// Names what differs between two such objects, or is empty if every roll scores the same under
/// both. Names of files, and the order of dice and faces, do not matter.
std::string difference(const nlohmann::ordered_json& a, const nlohmann::ordered_json& b);

}  // namespace cubes
