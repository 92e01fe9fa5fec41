// A game and its word list, in the forms that let rolls share work. Safe to use from many threads.
#pragma once

#include "solve/whole_game/families/merging.h"
#include "table/chunks.h"
#include "table/sharing/grid_editor.h"

namespace cubes {

struct SharedWords {
  SharedWords(const Game& game, const Trie& trie);

  const Game game;
  const Trie trie;
  /// Just the two most used groups, which tend to be the vowels and the cheap consonants. More
  /// would make families that outgrow a chunk.
  const Merging merging;
  const MergedWords merged;
  const Gaps gaps;
  /// Keeps each family together, and beside those that differ from it in a cheap tile.
  const RollOrder order;
};

}  // namespace cubes
