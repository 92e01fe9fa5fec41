#include "solve/big_hand/best_so_far.h"

namespace cubes::big {

BestSoFar::BestSoFar(SearchState& state, const Hand& hand, Goal goal)
    : state_(state),
      goal_(std::move(goal)),
      hand_size_(hand.size()),
      point_(std::max(1, value_of(hand, state.game.values) / (2 * hand.size() + 1))) {
  while ((compact_side_ + 1) * (compact_side_ + 1) <= 4 * hand.size()) ++compact_side_;
  compact_side_ = std::max({compact_side_, goal_.keep.rows(), goal_.keep.columns()});
}

bool BestSoFar::stays(const Tile& kept) const {
  const Cell cell = kept.cell();
  return state_.table.letter(cell) == kept.letter && state_.table.is_blank(cell) == kept.blank;
}

Faults BestSoFar::faults() const {
  Tabletop& table = state_.table;
  state_.work.add(table.tiles().size());
  Faults faults{.left_over = table.pile().size(),
                .loss = table.loss(),
                .sprawl = table.frame().beyond(compact_side_)};
  for (const Tile& kept : goal_.keep.tiles()) faults.moved += static_cast<int>(!stays(kept));
  if (state_.rarity) {
    for (const Run& run : table.runs(2)) {
      faults.rare_words += static_cast<int>(state_.is_rare(table.read(run)));
    }
  }
  return faults;
}

std::int64_t BestSoFar::rank(const Faults& faults) const {
  constexpr std::int64_t kTiles = kMaxTiles + 1;
  constexpr std::int64_t kLosses = kUnusedFactor * kMaxValue * kTiles;
  const std::int64_t by_rules =
      goal_.use_all ? (faults.left_over * kTiles + faults.moved) * kLosses + faults.loss
                    : (faults.moved * kLosses + faults.loss) * kTiles + faults.left_over;
  return by_rules * kFlaws + faults.flaws();
}

Faults BestSoFar::offer() {
  const Faults found = faults();
  if (!best_ || rank(found) < rank(*best_)) {
    best_ = found;
    best_tiles_ = state_.table.tiles();
  }
  return found;
}

Grid BestSoFar::best_grid() const {
  Frame frame;
  for (const Tile& tile : best_tiles_) frame.add(tile.cell());
  return Grid(best_tiles_).with_kept(goal_.keep, Cell() - frame.least);
}

bool BestSoFar::meets_bound() const {
  if (!best_) return least.left_over > hand_size_;
  if (goal_.use_all && best_->left_over > 0) return best_->left_over <= least.left_over;
  return best_->moved <= least.moved && (goal_.may_move || best_->loss <= least.loss);
}

bool BestSoFar::meets(Aim aim) const {
  return meets_bound() && (aim == Aim::kBound || !best_ ||
                           (best_->left_over <= least.left_over && best_->flaws() == 0));
}

}  // namespace cubes::big
