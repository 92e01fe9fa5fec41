// What cubes-check prints.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/judge.h"
#include "check/tally.h"

namespace cubes {

/// A game without values shows no score.
std::string verdict_text(const Verdict& verdict, const Grid& grid, const Game& game,
                         const std::string& list);
std::string verdict_json(const Verdict& verdict, const Grid& grid, const std::optional<Roll>& roll,
                         const Game& game, const std::string& list);

std::string tally_text(const Tally& tally, const std::string& list);
std::string tally_json(const Tally& tally, const std::vector<std::string>& faults,
                       const std::string& list);

}  // namespace cubes
