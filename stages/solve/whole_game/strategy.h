// A way to search a whole game. It divides the game's grids into cases, such as families.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <vector>

#include "solve/core/question.h"
#include "solve/whole_game/grid_sink.h"
#include "solve/whole_game/playable.h"

namespace cubes {

/// A strategy's work is measured by how often it asks whether to stop, which it does about every
/// 20 microseconds. Unlike a clock, that is the same on every run.
using Cost = double;

class Strategy {
 public:
  /// What is proved of a case. It holds until `prepare` lists the cases afresh.
  struct Case {
    int bound;                   ///< None of its grids scores more.
    std::size_t size = 1;        ///< How many families or openings it has.
    int searched_for = kNoGrid;  ///< Its wanted grids have been offered, for this target.
  };

  virtual ~Strategy() = default;

  /// About what share of a round's work goes to this share of its cases, the first ones.
  virtual double share_of_work(double of_cases) const { return of_cases; }

  /// Brings `cases` to hold every grid that reaches the target. False if it is stopped.
  virtual bool prepare(int target, const StopCheck& should_stop) = 0;
  /// Offers each wanted grid of one case. Safe to call from many threads.
  virtual Effort search(std::size_t number, const GridSink& sink, const StopCheck& should_stop) = 0;

  std::string name;
  std::vector<Case> cases;
  int ceiling = -kNoGrid;                ///< After `prepare`: no grid of the game scores more.
  std::vector<LongWord> merged_letters;  ///< The groups of letters that it searches as one.

  // What it has cost; see rounds.cpp. It guesses the first two itself, for before it has run.
  Cost spent = 0;       ///< On setting it up, and in all rounds.
  Cost left = 0;        ///< To finish the round, as it seemed when its last turn ended.
  int rounds_lost = 0;  ///< In a row.
  /// Of the current round: the work on its cases, and what they came to.
  Cost in_round = 0;
  std::atomic<std::uint64_t> searched = 0;
  std::uint64_t survivors = 0;
};

/// These change only the speed, and the memory.
struct Strategies {
  bool families = true;
  bool openings = true;
  std::size_t room = 400'000;  ///< The most selections to hold at once; about 250 bytes each.
  /// The families are searched in at least so many groups, and as many again for every four
  /// threads. A group's node costs as much as three of a lone family, so large groups pay only
  /// where thousands would each list their own words.
  int groups = 48;
};

/// Quick where words are many. See families/merging.h.
std::unique_ptr<Strategy> by_families(const Job& job, const Playable& playable,
                                      const Strategies& strategies);
/// Quick where words are few or long. See openings/opening_solver.h.
std::unique_ptr<Strategy> by_openings(const Job& job, const Playable& playable);

}  // namespace cubes
