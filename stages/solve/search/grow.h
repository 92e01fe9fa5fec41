// The inner search: grows grids word by word.
#pragma once

#include "solve/search/workbench.h"

namespace cubes {

/// Does the task with the bench's words and ways, on the best vector instructions at hand.
void grow_grids(Workbench& bench, const Task& task);

}  // namespace cubes
