// What every job of cubes-solve works with: the request, the game, the word list and the clock.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/cli/program.h"
#include "common/cli/progress_line.h"
#include "common/cli/stopper.h"
#include "rolls/ranking.h"
#include "solve/commands/request.h"
#include "solve/core/job.h"

namespace cubes {

struct Session {
  /// Starts the clock, and loads the game.
  Session(const Request& request, const Program& program);

  /// Loads the word list, and the ranking if there is need of one. If the time limit passes
  /// meanwhile, the process ends with what `give_up` prints, which may use neither.
  void load(const std::function<void()>& give_up);
  /// After `load`. `unit` is what the job's progress counts, such as "rolls".
  Job start_job(int max_grids, const std::string& unit);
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
};

/// One more than are shown, to tell a whole list from a cut one.
inline int grids_to_seek(int shown) { return shown + 1; }

/// A bound that needs no word list: the score if every die showed its highest face, and counted
/// twice.
int game_ceiling(const Game& game);

}  // namespace cubes
