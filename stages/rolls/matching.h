// Giving each tile a die of its own, by augmenting paths.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/game/bits.h"
#include "common/game/game.h"

namespace cubes {

/// Some of a game's dice, a bit each.
using DiceSet = std::uint16_t;
static_assert(sizeof(DiceSet) * 8 == kMaxDice);

/// For each face, the dice that have it.
inline PerLetter<DiceSet> dice_by_face(const Dice& dice) {
  PerLetter<DiceSet> by_face{};
  for (std::size_t die = 0; die < dice.size(); ++die) {
    for (const Letter face : dice[die]) by_face[face] |= bit(die);
  }
  return by_face;
}

/// Pairs items with up to kMaxDice places: tiles with dice, or dice with tiles.
class Matching {
 public:
  /// Gives a new item one of these places, and moves others where it must. False if it cannot.
  bool add(std::uint16_t places) {
    std::uint16_t tried = 0;
    return place(places, tried);
  }

  /// The same. If it fails, `tried` gains the places that it looked at. They are all taken, by
  /// items that have no other places.
  bool place(std::uint16_t places, std::uint16_t& tried) {
    if (const unsigned free = places & ~taken_; free != 0) {
      taken_ |= bit(std::countr_zero(free));
      options_[std::countr_zero(free)] = places;
      return true;
    }
    const std::uint16_t untried = places & ~tried;
    tried |= untried;
    for (const int i : Members(untried)) {
      if (!place(options_[i], tried)) continue;
      options_[i] = places;
      return true;
    }
    return false;
  }

 private:
  std::array<std::uint16_t, kMaxDice> options_{};  ///< Of the item in each place.
  std::uint16_t taken_ = 0;
};

}  // namespace cubes
