// The one entry that answers a hand, for the program, the library and the page. It uses no files,
// threads or logs.
#pragma once

#include <optional>

#include "setup/setup.h"
#include "solve/advice/fullest_grid.h"
#include "solve/advice/question.h"
#include "solve/big_hands/big_hand_solver.h"
#include "solve/search/roll_solver.h"

namespace cubes {

/// Gives up to kMaxDice tiles to the exact search, and more to the search for big hands. It keeps
/// its working memory from hand to hand; use one for each thread. The set-up must outlive it.
class Advisor {
 public:
  explicit Advisor(const Setup& setup);

  /// Throws InputError as `refuse_unanswerable` does.
  Advice advise(const Question& question);

 private:
  Advice advise_roll(const Question& question);
  Answer solve_big_hand(const Question& question);
  Advice with_most_familiar(const Question& question, const Query& listing);
  void weigh_kept_tiles(const Question& question, Advice& advice);

  const Setup& setup_;
  RollSolver rolls_;
  // Each is made when it is first needed.
  std::optional<BigHandSolver> big_hands_;
  std::optional<FullestGridFinder> fullest_;
};

}  // namespace cubes
