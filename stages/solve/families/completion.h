// From the tiles of a grid to a whole roll.
#pragma once

#include <optional>
#include <vector>

#include "common/game/game.h"
#include "rolls/matching.h"

namespace cubes {

class Completion {
 public:
  explicit Completion(const Game& game);

  /// Whether each of these tiles can have a die of its own.
  bool can_show(const Roll& tiles) const;
  /// The cheapest roll that holds these tiles, and of those the first in the alphabet's order.
  /// None if the dice cannot show the tiles.
  std::optional<Roll> operator()(const Roll& tiles) const;

 private:
  struct Spare {
    LetterSet faces;
    Letter cheapest;
  };
  std::vector<Spare> dice_;  ///< Those that are the worst to leave unused come first.
  PerLetter<DiceSet> by_face_;
};

}  // namespace cubes
