// The families of a game: the merged tiles that a grid can be made of.
#pragma once

#include <vector>

#include "common/game/game.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"
#include "solve/families/merging.h"

namespace cubes {

struct Family {
  /// The merged tiles on the table; the other dice are unused.
  Roll hand;
  /// The score with no single: twice the most that they can be worth, less the least that the other
  /// dice can show.
  int ceiling = 0;
  /// No true grid of the family scores more. At first, the ceiling less the counting bound.
  int bound = 0;
};

/// The families with a bound from `least` to `most`, the highest first, and among equals the most
/// often thrown first. Only the letters `usable` are laid, and each family has the tiles of the
/// required words. The list is incomplete if the search was stopped.
std::vector<Family> list_families(const Game& game, const Merging& merging, LetterSet usable,
                                  int least, int most, const StopCheck& should_stop,
                                  const Switches& switches = {});

}  // namespace cubes
