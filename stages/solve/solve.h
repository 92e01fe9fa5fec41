// From a question to its answer. The program, `--jsonl`, the library and the page all come here:
// read_question.h gives them the question, and answer_json.h writes the answer.
#pragma once

#include "common/setup/setup.h"
#include "solve/big_hand/big_hand_solver.h"
#include "solve/roll/fullest_grid.h"

namespace cubes {

/// Keeps its working memory from hand to hand; use one for each thread. The set-up must outlive it.
class QuestionSolver {
 public:
  explicit QuestionSolver(const Setup& setup) : setup_(setup) {}

  /// Hands the question to one of the three jobs: up to kMaxDice tiles to the exact search, more to
  /// the search for big hands, and the rest to `solve_game`. A hand needs no files, threads or
  /// logs.
  Answer solve(const Question& question);

  /// A best grid of a roll whose optimum is known already, chosen as for `asked`.
  Answer solve_again(const Hand& roll, std::optional<int> optimum, const Question& asked);

 private:
  /// The searches of one game. Each is made when it is first used.
  struct Searches {
    Game game;
    std::optional<RollSolver> rolls{};
    std::optional<BigHandSolver> big_hands{};
    std::optional<FullestGridFinder> fullest{};
  };

  Answer search(Searches& searches, Question question);
  void choose_grids(const Question& question, Answer& answer);
  void weigh_kept_tiles(const Question& question, Answer& answer);
  void take_back(Question question, Answer& answer);

  const Setup& setup_;
  Searches searches_{setup_.game};
  Searches polite_{setup_.without_offensive_words()};
};

/// For a question about a game's rolls, on the threads of the caller's arena. The game has dice.
Answer solve_game(const Question& question, const Setup& setup);

/// All that is known if a question is stopped before its search begins.
Answer without_a_search(const Question& question, const Game& game);

}  // namespace cubes
