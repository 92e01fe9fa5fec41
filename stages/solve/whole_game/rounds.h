// The one engine for a whole game: rounds that lower a ceiling. It serves the maximum, the count of
// its grids, and the best rolls. See docs/whole-game.md.
#pragma once

#include "solve/whole_game/strategy.h"

namespace cubes {

class Rounds {
 public:
  /// Hears of the nodes so far, from one thread at a time.
  using Report = std::function<void(std::uint64_t nodes)>;

  Rounds(const Job& job, const Strategies& strategies, Report report);

  /// No grid that is the best of its roll scores less.
  int floor() const { return floor_; }
  /// Each wanted grid that scores more has been offered. Below `floor` once all have.
  int ceiling() const { return ceiling_; }
  /// A target from `least` to the ceiling, whose round will take several times as long as the last.
  int next_target(int least) const;

  /// Offers the wanted grids that reach the target, and so lowers the ceiling below it. Targets
  /// must not rise. Each case gets a copy of the sink, on any thread. False if it is stopped;
  /// another call then goes on with the cases that are not finished.
  bool search(int target, const GridSink& sink, const StopCheck& should_stop);
  /// After a search: offers the grids that reach a score again, each from just one case.
  void revisit(int score, const GridSink& sink);

  const std::vector<Round>& rounds() const { return rounds_; }
  /// Those of the last round.
  std::vector<LongWord> merged_letters() const {
    return winner_ != nullptr ? winner_->merged_letters : std::vector<LongWord>();
  }
  std::uint64_t nodes() const { return nodes_; }

 private:
  bool take_turn(Strategy& strategy, double most_handicap, const GridSink& sink,
                 const StopCheck& should_stop);
  void start_round(int target);
  void finish_round(Strategy& winner);

  const Job& job_;
  const Report report_;
  const Playable playable_{job_.game, job_.trie, job_.switches};
  const int floor_;
  int ceiling_ = playable_.ceiling.value_or(floor_ - 1);
  int target_ = kNoGrid;
  std::vector<std::unique_ptr<Strategy>> strategies_;
  Strategy* winner_ = nullptr;  ///< Of the last round.
  std::vector<Round> rounds_;
  std::vector<double> nodes_after_;  ///< In all, after each round.
  std::uint64_t nodes_ = 0;
};

}  // namespace cubes
