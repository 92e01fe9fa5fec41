// Where the search of a big hand stands: its best grid so far, and what is ruled out.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/big_hand/search_state.h"

namespace cubes::big {

/// What is wrong with a grid. Less is better.
struct Faults {
  int left_over = 0;
  int moved = 0;  ///< Kept tiles that do not lie where they did.
  int loss = 0;
  int rare_words = 0;
  int sprawl = 0;  ///< Rows and columns beyond the compact square.

  int flaws() const { return rare_words + 4 * sprawl; }
};

struct Goal {
  Grid keep;
  bool use_all = false;   ///< Tiles left over count before the loss.
  bool may_move = false;  ///< Kept tiles may be taken up.
};

enum class Aim {
  kBound,    ///< The best grid meets the bounds, in all that the goal counts.
  kPerfect,  ///< It also lays every tile that can be laid, and has no flaw.
};

class BestSoFar {
 public:
  BestSoFar(SearchState& state, const Hand& hand, Goal goal);

  const Goal& goal() const { return goal_; }
  /// A grid of n tiles is compact if it fits a square of side 2 sqrt(n): 9 for 21, 24 for 144.
  int compact_side() const { return compact_side_; }
  /// A small loss, in the scale of the hand's values: 1 with the usual ones.
  int point() const { return point_; }
  bool is_pinned(Cell cell) const { return !goal_.may_move && goal_.keep.at(cell) != nullptr; }

  /// Of the table as it is.
  Faults faults() const;
  /// Orders grids, the best first. The faults that the rules count are multiples of kFlaws.
  std::int64_t rank(const Faults& faults) const;
  static constexpr int kFlaws = 1 << 12;
  /// Takes the table's grid, which must be legal, if it is the best so far. Returns its faults.
  Faults offer();

  const std::optional<Faults>& best() const { return best_; }
  const std::vector<Tile>& best_tiles() const { return best_tiles_; }
  /// With the kept tiles marked.
  Grid best_grid() const;

  /// No grid has less of any fault. `moved` and `loss` need hold only for the grids that the goal
  /// allows, and `left_over` exceeds the hand if no grid holds the kept tiles.
  Faults least;
  bool meets(Aim aim) const;
  /// The best grid falls short of the bound by half a point for each tile, or more.
  bool is_far_off() const { return best_ && best_->loss - least.loss > point_ * hand_size_ / 2; }

 private:
  bool stays(const Tile& kept) const;
  bool meets_bound() const;

  SearchState& state_;
  Goal goal_;
  int hand_size_;
  int point_;
  int compact_side_ = 0;
  std::optional<Faults> best_;
  std::vector<Tile> best_tiles_;
};

}  // namespace cubes::big
