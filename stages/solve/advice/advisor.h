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
  /// The searches of one game. Those that few hands need are made when they are first used.
  struct Searches {
    Searches(Game game, const Trie& trie) : game(std::move(game)), rolls(this->game, trie) {}
    Game game;
    RollSolver rolls;
    std::optional<BigHandSolver> big_hands;
    std::optional<FullestGridFinder> fullest;
  };

  /// With `score`, it seeks only grids that score just that.
  Advice search(Searches& searches, const Question& question, std::optional<int> score = {});
  Advice advise_roll(Searches& searches, const Question& question, std::optional<int> score);
  Advice with_most_familiar(Searches& searches, const Question& question, const Query& listing);
  Answer solve_big_hand(Searches& searches, const Question& question, std::optional<int> score);
  void weigh_kept_tiles(const Question& question, Advice& advice);
  void choose_grids(const Question& question, Advice& advice);
  Searches& polite_searches();

  const Setup& setup_;
  Searches searches_;
  std::optional<Searches> polite_;  ///< Without the offensive words.
};

}  // namespace cubes
