// Limits on the grid: the words that it must hold, and the box that it must fit.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "setup/setup.h"

namespace cubes {

/// Replaces Rules::required and Rules::box with these, which are typed as in GameSettings.
void read_limits(GameSetup& setup, const std::vector<std::string>& required,
                 const std::optional<std::string>& fit);

/// Throws InputError for a required word that the list lacks or the rules forbid.
void check_required_words(const Setup& setup);

}  // namespace cubes
