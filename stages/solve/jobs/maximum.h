// The highest score that any roll of a game allows.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/game/answer.h"
#include "solve/core/job.h"

namespace cubes {

/// One pass over the families, looking for grids that reach a target.
struct Round {
  int target = 0;
  std::string_view strategy{};
  std::uint64_t families = 0;   ///< Those whose ceiling reaches it.
  std::uint64_t searched = 0;   ///< Those that were not yet known to fall short.
  std::uint64_t survivors = 0;  ///< Those with a merged grid that reaches it.
};

struct Maximum {
  Answer answer;
  std::vector<std::vector<Letter>> merged_letters;
  std::vector<Round> rounds;
};

/// By word sets where words have five letters or more, and otherwise by families.
Maximum find_maximum(const Job& job);

/// The two strategies. They give the same answers for any game.
Maximum maximum_by_families(const Job& job);
Maximum maximum_by_word_sets(const Job& job);

}  // namespace cubes
