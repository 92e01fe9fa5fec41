// How lucky a throw is, from the distributions that come with the programs.
#pragma once

#include <optional>

#include "solve/output/result.h"

namespace cubes {

/// None unless the result is the proved optimum of a throw, and a distribution for its terms is in
/// the programs' share folder.
std::optional<Luck> look_up_luck(const Result& result);

}  // namespace cubes
