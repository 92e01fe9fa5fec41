// Gives each of some tiles a die of its own: bipartite matching, by augmenting paths.
#pragma once

#include <array>
#include <cstdint>

#include "common/game/bits.h"
#include "common/game/game.h"

namespace cubes {

/// Bit n stands for die n, counted from 0.
using DieSet = std::uint32_t;

/// For each face, the dice that have it.
inline PerLetter<DieSet> dice_by_face(const Dice& dice) {
  PerLetter<DieSet> dice_with{};
  for (std::size_t die = 0; die < dice.size(); ++die) {
    for (const Letter face : dice[die]) dice_with[face] |= DieSet{1} << die;
  }
  return dice_with;
}

class Matching {
 public:
  /// What an attempt to add a tile has looked at.
  struct Tried {
    DieSet dice = 0;
    LetterSet tiles = 0;
  };

  /// The table must outlive the matching.
  explicit Matching(const PerLetter<DieSet>& dice_with) : dice_with_(&dice_with) {}

  /// Gives the tile a die, moving other tiles to other dice if need be. If that fails, nothing has
  /// changed, and `tried.dice` are all the dice that have one of `tried.tiles`.
  bool add(Letter tile, Tried& tried) {
    tried.tiles |= only(tile);
    const DieSet dice = (*dice_with_)[tile];
    const DieSet free = dice & ~taken_;
    for (const int die : Members(free != 0 ? free : dice)) {
      if (has(tried.dice, die)) continue;
      tried.dice |= DieSet{1} << die;
      if (free == 0 && !add(shown_[die], tried)) continue;
      taken_ |= DieSet{1} << die;
      shown_[die] = tile;
      return true;
    }
    return false;
  }

  bool add(Letter tile) {
    Tried tried;
    return add(tile, tried);
  }

 private:
  const PerLetter<DieSet>* dice_with_;
  DieSet taken_ = 0;
  std::array<Letter, kMaxDice> shown_{};  ///< By each die that is taken.
};

}  // namespace cubes
