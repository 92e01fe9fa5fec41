// The highest score that any roll of a game allows.
#pragma once

#include <cstdint>
#include <vector>

#include "common/game/answer.h"
#include "solve/core/job.h"

namespace cubes {

/// One pass over the families, looking for grids that reach a target.
struct Round {
  int target = 0;
  std::uint64_t families = 0;   ///< Those whose ceiling reaches it.
  std::uint64_t searched = 0;   ///< Those that were not yet known to fall short.
  std::uint64_t survivors = 0;  ///< Those with a merged grid that reaches it.
};

struct Maximum {
  Answer answer;
  std::vector<std::vector<Letter>> merged_letters;
  std::vector<Round> rounds;
};

/// Lowers a target from the ceiling until a true grid reaches it.
Maximum find_maximum(const Job& job);

}  // namespace cubes
