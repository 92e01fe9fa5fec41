#include "solve/search/blank_placings.h"

#include <utility>

#include "common/game/bits.h"

namespace cubes {

BlankPlacings::BlankPlacings(std::vector<Tile> tiles, unsigned crossed, const Values& values)
    : tiles_(std::move(tiles)), crossed_(crossed), values_(values) {
  for (const Tile& tile : tiles_) {
    if (!tile.kept) ++(tile.blank ? blanks_ : real_)[tile.letter];
  }
}

int BlankPlacings::loss_at(std::size_t i) const {
  return has(crossed_, static_cast<int>(i)) ? 0 : values_[tiles_[i].letter];
}

int BlankPlacings::loss() const {
  int loss = 0;
  for (std::size_t i = 0; i < tiles_.size(); ++i) loss += loss_as_it_lies(i);
  return loss;
}

int BlankPlacings::least_loss() const {
  PerLetter<std::int8_t> blanks = blanks_;
  int loss = 0;
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    if (tiles_[i].kept) {
      loss += loss_as_it_lies(i);
    } else if (loss_at(i) > 0 && blanks[tiles_[i].letter]-- <= 0) {
      loss += loss_at(i);
    }
  }
  return loss;
}

void BlankPlacings::visit(int budget, const Visitor& visitor) && { place(0, 0, budget, visitor); }

/// From tile `i` on. Returns the budget from then on.
int BlankPlacings::place(std::size_t i, int loss, int budget, const Visitor& visitor) {
  if (loss > budget) return budget;
  if (i == tiles_.size()) return visitor(tiles_, loss);
  if (tiles_[i].kept) return place(i + 1, loss + loss_as_it_lies(i), budget, visitor);
  for (const bool blank : {true, false}) {
    std::int8_t& unplaced = (blank ? blanks_ : real_)[tiles_[i].letter];
    if (unplaced == 0) continue;
    tiles_[i].blank = blank;
    --unplaced;
    budget = place(i + 1, loss + loss_as_it_lies(i), budget, visitor);
    ++unplaced;
  }
  return budget;
}

}  // namespace cubes
