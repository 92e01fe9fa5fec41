// The ways to put a finished grid's blanks on its letters. Kept tiles stay as they are.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes {

class BlankPlacings {
 public:
  /// Gets the tiles and their loss, and returns the budget from then on.
  using Visitor = std::function<int(const std::vector<Tile>& tiles, int loss)>;

  /// `crossed` has a bit for each of the tiles. Each letter keeps its number of blanks.
  BlankPlacings(std::vector<Tile> tiles, unsigned crossed, const Values& values);

  /// Of the tiles as they were given.
  int loss() const;
  /// With the blanks on singles as far as they go.
  int least_loss() const;
  /// Visits each placing that is within the budget.
  void visit(int budget, const Visitor& visitor) &&;

 private:
  /// What a real tile loses in this place.
  int loss_at(std::size_t i) const;
  int loss_as_it_lies(std::size_t i) const { return tiles_[i].blank ? 0 : loss_at(i); }
  int place(std::size_t i, int loss, int budget, const Visitor& visitor);

  std::vector<Tile> tiles_;
  unsigned crossed_;
  const Values& values_;
  PerLetter<std::int8_t> real_{};  ///< How many tiles are to place, for each letter.
  PerLetter<std::int8_t> blanks_{};
};

}  // namespace cubes
