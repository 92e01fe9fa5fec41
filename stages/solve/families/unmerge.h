// Puts the true letters back into a merged grid.
#pragma once

#include <functional>

#include "common/game/answer.h"
#include "common/game/game.h"
#include "solve/families/completion.h"
#include "solve/families/merged_words.h"
#include "solve/search/stop.h"

namespace cubes {

/// Sees a legal grid that the dice can show, with its cheapest roll; returns whether to go on.
using PlayVisitor = std::function<bool(const Play&)>;

/// Visits each true grid that merges to this one.
void unmerge(const Grid& merged, const MergedWords& words, const Completion& complete,
             const Rules& rules, const StopCheck& should_stop, const PlayVisitor& visit);

}  // namespace cubes
