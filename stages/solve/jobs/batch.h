// The optimum of each roll of a stream.
#pragma once

#include <functional>

#include "common/files/roll_file.h"
#include "common/game/answer.h"
#include "solve/core/job.h"

namespace cubes {

/// Hands each roll and its answer to `write` in the input's order, and calls `flush` before it
/// waits for input. False if it was stopped; the answers up to some roll are then written. A bad
/// line throws once all the answers before it are written.
bool solve_batch(const Job& job, RollFile& rolls,
                 const std::function<void(const Roll&, const Answer&)>& write,
                 const std::function<void()>& flush);

}  // namespace cubes
