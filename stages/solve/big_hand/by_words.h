// Laying a word at a time, as a player would: the awkward tiles first. Where that gets stuck, a
// part of the grid is taken up and laid again (ruin and recreate), and tiles that keep being left
// over come to count as more awkward.
#pragma once

#include <optional>
#include <vector>
#include "solve/big_hand/best_so_far.h"
#include "solve/big_hand/moves.h"

namespace cubes::big {

class ByWords {
 public:
  ByWords(SearchState& state, BestSoFar& so_far) : state_(state), so_far_(so_far) {}

  /// Adds words to the table's grid, which is legal or empty, while any fits; and offers it.
  Faults fill();
  /// Fills it, and then changes it while there is work left and the best grid falls short of its
  /// aim.
  void improve(Aim aim);

 private:
  struct Choice;

  void weigh_tiles();
  bool lay_a_word(Letter face, std::vector<Run>& runs);
  int worth(const Move& move, const Frame& before);
  std::vector<Run> open_runs();
  Cell weak_spot();
  bool take_some_up();
  int energy(const Faults& faults, const Pile& left_over) const;
  void learn();

  SearchState& state_;
  Tabletop& table_ = state_.table;
  BestSoFar& so_far_;
  /// In the measure of `worth`, where 16 stands for odds of two to one.
  PerLetter<int> weights_{};            ///< What it is worth to be rid of a tile now.
  PerLetter<int> left_over_weights_{};  ///< The part of that which comes from being left over.
  std::optional<Cell> focus_;           ///< Where tiles were last taken up.
};

// Taking tiles up, so that what stays is still a legal grid.

/// Takes up the tiles on these cells, but for pinned ones, and then as many more as it takes to
/// leave a legal grid or none. The runs in `doubtful` are checked too; all others must be words.
/// False if that would take more than `most` tiles, or a pinned one; the table is then in any
/// state.
bool ruin(SearchState& state, const BestSoFar& so_far, const std::vector<Cell>& cells, int most,
          std::vector<Run> doubtful = {});

}  // namespace cubes::big
