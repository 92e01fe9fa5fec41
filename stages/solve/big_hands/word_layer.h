// Laying a word at a time, as a player would: the awkward tiles first. Where that gets stuck, a
// part of the grid is taken up and laid again (ruin and recreate), and tiles that keep being left
// over come to count as more awkward.
#pragma once

#include <optional>
#include <vector>

#include "solve/big_hands/moves.h"
#include "solve/big_hands/standing.h"

namespace cubes::big {

class WordLayer {
 public:
  WordLayer(Workbench& bench, Standing& standing) : bench_(bench), standing_(standing) {}

  /// Adds words to the table's grid, which is legal or empty, while any fits; and offers it.
  Faults fill();
  /// Fills it, and then changes it while there is work left and the standing falls short of its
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

  Workbench& bench_;
  Tabletop& table_ = bench_.table;
  Standing& standing_;
  /// In the measure of `worth`, where 16 stands for odds of two to one.
  PerLetter<int> weights_{};   ///< What it is worth to be rid of a tile now.
  PerLetter<int> grudges_{};   ///< The part of that which comes from being left over.
  std::optional<Cell> focus_;  ///< Where tiles were last taken up.
};

}  // namespace cubes::big
