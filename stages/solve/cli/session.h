// What every job of cubes-solve works with: the request, the game, the word list and the clock.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include "common/cli/program.h"
#include "common/cli/progress_line.h"
#include "common/cli/stopper.h"
#include "common/setup/options.h"
#include "rolls/ranking.h"
#include "solve/advisor.h"
#include "solve/cli/text.h"

namespace cubes {

// What cubes-solve is asked to do.

struct Request {
  void add(const Options& options);
  /// Throws InputError for two jobs, or for an option that its job does not take.
  void refuse_conflicts(bool json) const;

  SetupOptions setup;
  std::optional<std::string> roll, keep, grid, rolls, ranking, out, svg;
  std::optional<std::uint64_t> top, best, worst, max_grids;
  std::optional<double> time_limit;
  bool count = false;
  bool familiar = false;
  bool jsonl = false;
};

struct Session {
  /// Starts the clock, and loads the game.
  Session(const Request& request, const Program& program);

  /// Runs `read`. If the time limit passes or a signal comes meanwhile, the process ends with what
  /// `give_up` prints.
  void guard(const std::function<void()>& read, const std::function<void()>& give_up) const;
  /// Loads the word list in that way, and the ranking if there is need of one. `give_up` may use
  /// neither.
  void load(const std::function<void()>& give_up);
  /// What the options ask of every job, with no hand.
  Question question(ProgressLabels labels);
  /// With a ranking, logs how many rolls had to be ruled out to prove a score.
  void log_rivals(int score);

  const Request& request;
  const Program& program;
  const Stopper stopper;
  const GameSetup setup;
  /// The same with its word list, after `load`.
  std::optional<Setup> loaded;
  std::optional<Ranking> ranking;
  ProgressLine progress;

 private:
  GameSetup load_game() const;
};

/// A bound that needs no word list: the score if every die showed its highest face, and counted
/// twice.
int game_ceiling(const Game& game);

// The jobs of cubes-solve, one in each file. Each searches, prints, and gives the exit status.

Status run_maximum(Session& session);     ///< No option: maximum.cpp
Status run_top(Session& session);         ///< `--top`: top.cpp
Status run_one_roll(Session& session);    ///< `--roll`: one_roll.cpp
Status run_many_rolls(Session& session);  ///< `--rolls`: many_rolls.cpp
Status run_extremes(Session& session);    ///< `--best` and `--worst`: extremes.cpp

}  // namespace cubes
