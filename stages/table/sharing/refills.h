// A grid's other fillings: the same shape, with letters changed for others of the same value.
#pragma once

#include <functional>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"
#include "dict/trie.h"
#include "solve/families/merged_words.h"
#include "solve/families/merging.h"
#include "solve/families/playable.h"

namespace cubes {

/// Safe to use from many threads.
class Refills {
 public:
  Refills(const Game& game, const Trie& trie) : Refills(game, Playable(game, trie)) {}

  const Merging& merging() const { return merging_; }

  /// The blank, the letters that are never changed, dearest first, and then the others. Rolls that
  /// are sorted in this order lie beside those that they can share grids with.
  const std::vector<Letter>& letter_order() const { return order_; }

  /// Visits the tiles of legal grids that have the same singles as this one, and so the same loss,
  /// until a fixed amount of work is done.
  void visit(const Grid& grid, const std::function<void(const Roll&)>& visitor) const;

 private:
  Refills(const Game& game, const Playable& playable);

  Rules rules_;
  Merging merging_;
  MergedWords words_;
  std::vector<Letter> order_;
};

}  // namespace cubes
