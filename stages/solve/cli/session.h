// What every job of cubes-solve works with: its arguments, the set-up and the clock.
#pragma once

#include "common/cli/progress_line.h"
#include "common/cli/stopper.h"
#include "common/setup/options.h"
#include "rolls/ranking.h"
#include "solve/answer_json.h"

namespace cubes {

inline constexpr int kResultsFormat = 1;

struct Arguments {
  SetupOptions setup;
  /// Without its time limit, which is the whole run's.
  Query query;
  std::optional<std::string> roll, grid, rolls, ranking, out, svg;
  std::optional<std::uint64_t> top, best, worst, max_grids;
  std::optional<double> time_limit;
  bool jsonl = false;
};

struct Session {
  /// Starts the clock, and loads the game.
  Session(const Arguments& arguments, const Program& program);

  /// Loads the word list, and the ranking if there is need of one, after running `first`. If the
  /// time limit passes or a signal comes meanwhile, the process ends with what `give_up` prints.
  void load(
      const std::function<void()>& give_up, const std::function<void()>& first = [] {});

  /// What the options ask about a hand, or about the game's rolls, with its progress shown.
  Question question();

  /// Answers the question. With a ranking, it logs how many rolls had to be ruled out.
  Answer solve(Question question);

  const Arguments& arguments;
  const Program& program;
  const Stopper stopper{arguments.time_limit};
  ProgressLine progress{program.quiet()};
  Query query = arguments.query;  ///< It also stops when the run does.
  Setup setup;                    ///< It has words after `load`.
  std::optional<Ranking> ranking;
};

// The jobs of cubes-solve. Each searches, prints, and gives the exit status.
Status run_one_answer(Session& session);  ///< The maximum, `--top` and `--roll`: one_answer.cpp
Status run_extremes(Session& session);    ///< `--best` and `--worst`: roll_lists.cpp
Status run_roll_list(Session& session);   ///< `--rolls`: roll_lists.cpp
Status run_json_lines(Session& session);  ///< `--rolls --jsonl`: json_lines.cpp

}  // namespace cubes
