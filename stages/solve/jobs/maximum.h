// The highest score that any roll of a game allows.
#pragma once

#include <vector>

#include "common/game/answer.h"
#include "solve/core/job.h"
#include "solve/jobs/rounds/rounds.h"

namespace cubes {

struct Maximum {
  Answer answer;
  std::vector<std::vector<Letter>> merged_letters{};
  std::vector<Round> rounds{};
};

/// Unless it is stopped, the answer's grids do not depend on the number of threads.
Maximum find_maximum(const Job& job, const Strategies& strategies = {});

}  // namespace cubes
