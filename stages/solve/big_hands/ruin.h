// Taking tiles up, so that what stays is still a legal grid.
#pragma once

#include <vector>

#include "solve/big_hands/standing.h"

namespace cubes::big {

/// Takes up the tiles on these cells, but for pinned ones, and then as many more as it takes to
/// leave a legal grid or none. The runs in `doubtful` are checked too; all others must be words.
/// False if that would take more than `most` tiles, or a pinned one; the table is then in any
/// state.
bool ruin(Workbench& bench, const Standing& standing, const std::vector<Cell>& cells, int most,
          std::vector<Run> doubtful = {});

}  // namespace cubes::big
