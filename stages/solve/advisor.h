// The entries that answer a question, for the program, the library and the page. They use no files,
// threads or logs.
#pragma once

#include <optional>
#include "common/setup/setup.h"
#include "solve/big_hand/big_hand_solver.h"
#include "solve/core/job.h"
#include "solve/question.h"
#include "solve/roll/fullest_grid.h"
#include "solve/roll/roll_solver.h"

namespace cubes {

// The one entry that answers a hand, for the program, the library and the page. It uses no files,
// threads or logs.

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
  Advice with_most_familiar(Searches& searches, const Question& question, const RollQuery& listing);
  Answer solve_big_hand(Searches& searches, const Question& question, std::optional<int> score);
  void weigh_kept_tiles(const Question& question, Advice& advice);
  void choose_grids(const Question& question, Advice& advice);
  Searches& polite_searches();

  const Setup& setup_;
  Searches searches_;
  std::optional<Searches> polite_;  ///< Without the offensive words.
};

// A question about the whole game, or many of its rolls: the job to search, and what to show.

/// The question's hand and kept tiles play no part.
Job job_for(const Question& question, const Setup& setup);

/// Runs `search` on that job, and lists as many grids as were asked for. Where it lists only some
/// and one has an offensive word, `search` runs again without those words. With `familiar`, the
/// grid to show has the fewest rare words of all the best grids of the rolls that are listed.
Advice advise_on_game(const Question& question, const Setup& setup,
                      const std::function<Answer(const Job&)>& search);

}  // namespace cubes
