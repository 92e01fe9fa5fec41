// The mirror bound: a first word that has had its turn is never laid again.
//
// Every grid holds some word with a given tile of the selection, so the search starts from each
// such word in turn, laid across, and finds every grid that has that word across. A grid that has
// it down is the transpose of one of those, and so the same grid. Hence all grids with that word
// have been seen, and later turns lose none by leaving it out, in any place and direction.
#pragma once

#include "solve/core/switches.h"

namespace cubes {

/// How many of the first words are left out while the one numbered `turn` is on the board. That
/// one itself stays in, since a word may stand twice.
inline int retired_words(int turn, const Switches& switches) {
  return turn - switches.leeway(Bound::kMirror);
}

}  // namespace cubes
