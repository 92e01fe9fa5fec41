// What every job of cubes-solve works with: the request, the game, the word list and the clock.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/cli/program.h"
#include "common/cli/progress_line.h"
#include "common/cli/stopper.h"
#include "rolls/ranking.h"
#include "solve/advice/whole_game.h"
#include "solve/commands/request.h"
#include "solve/output/progress_text.h"

namespace cubes {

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
  Question question(ProgressTerms terms);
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

}  // namespace cubes
