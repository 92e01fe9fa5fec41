// Laying a group at a time: deal the tiles into groups, solve each exactly, and push the grids
// together. The deal changes a tile or two at a time, towards groups that lose nothing.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>
#include "solve/big_hand/by_words.h"
#include "solve/roll/roll_solver.h"

namespace cubes::big {

// Tiles dealt into groups, each small enough for the exact search to solve at once.

class Deal {
 public:
  /// Deals the tiles in turn, the awkward ones first. `solver` plays the search's game, but may
  /// leave tiles unused. `point` is by how much a change may now and then be worse.
  Deal(SearchState& state, RollSolver& solver, const Pile& pile, int point);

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

  Answer ask(const Roll& group, Question question);
  int loss(const Roll& group, int most = kNoGrid);
  int rare_words(const Roll& group);
  bool is_no_worse(const std::array<Roll, 2>& changed, const std::array<Roll, 2>& old);

  SearchState& state_;
  RollSolver& solver_;
  int point_;
  std::vector<Roll> groups_;
  std::map<Roll, Solved> solved_;
  Roll blamed_;
  bool minds_rare_words_ = false;
};

class ByGroups {
 public:
  /// Deals `tiles`, of the pile. They are to be added to the table's grid, which is legal or empty.
  ByGroups(SearchState& state, BestSoFar& so_far, RollSolver& solver, const Pile& tiles);

  /// Offers grids while there is work left and the best grid falls short of its aim.
  void improve(Aim aim);

 private:
  bool is_promising(int loss) const;

  SearchState& state_;
  BestSoFar& so_far_;
  Deal deal_;
  std::vector<Tile> base_;       ///< What lay on the table at the start.
  int base_loss_;                ///< Of those, and of the tiles that were not dealt.
  std::uint64_t next_join_ = 0;  ///< The work done by which another join is affordable.
};

}  // namespace cubes::big
