// Tiles dealt into groups, each small enough for the exact search to solve at once.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "solve/big_hands/workbench.h"
#include "solve/search/roll_solver.h"

namespace cubes::big {

class Deal {
 public:
  /// Deals the tiles in turn, the awkward ones first. `solver` plays the bench's game, but may
  /// leave tiles unused. `point` is by how much a change may now and then be worse.
  Deal(Workbench& bench, RollSolver& solver, const Pile& pile, int point);

  /// From now on, a deal with more rare words is worse, at the same loss.
  void mind_rare_words() { minds_rare_words_ = true; }
  /// Its grids fit nowhere, so it should change.
  void blame(const Roll& group) { blamed_ = group; }
  /// Tries to swap or move tiles between two groups, and does so if that is no worse.
  bool change();

  const std::vector<Roll>& groups() const { return groups_; }
  /// The sum of the groups' least losses.
  int loss();
  /// Some of the group's best grids; none if it has no word.
  const std::vector<Grid>& grids(const Roll& group);

 private:
  struct Solved {
    int least_loss = 0;
    bool reached = false;  ///< There is a grid with that loss.
    std::optional<int> rare_words;
    Grid familiar_grid;
    std::vector<Grid> grids;
  };

  Answer ask(const Roll& group, Query query);
  int loss(const Roll& group, int most = kNoGrid);
  int rare_words(const Roll& group);
  bool is_no_worse(const std::array<Roll, 2>& changed, const std::array<Roll, 2>& old);

  Workbench& bench_;
  RollSolver& solver_;
  int point_;
  std::vector<Roll> groups_;
  std::map<Roll, Solved> solved_;
  Roll blamed_;
  bool minds_rare_words_ = false;
};

}  // namespace cubes::big
