#include "solve/commands/session.h"

#include <fmt/format.h>

#include <algorithm>

#include "common/files/files.h"
#include "common/text/wording.h"
#include "rolls/ranking_file.h"

namespace cubes {
namespace {

std::string describe(const Progress& progress, const std::string& unit, bool scored) {
  std::string text = progress_text(progress.done, progress.total, unit);
  if (scored && progress.best) text += fmt::format("; best so far {}", *progress.best);
  if (scored && progress.upper_bound) text += fmt::format("; bound {}", *progress.upper_bound);
  return text;
}

}  // namespace

Session::Session(const Request& request, const Program& program)
    : request(request),
      program(program),
      stopper(request.time_limit),
      setup(request.setup.load_game(request.roll || request.rolls
                                        ? SetupOptions::DiceUse::kOptional
                                        : SetupOptions::DiceUse::kNeeded)),
      progress(program.quiet()) {}

void Session::load(const std::function<void()>& give_up) {
  stopper.guard_loading(
      [&] {
        loaded = request.setup.load_words(setup);
        if (request.ranking) {
          ranking = read_ranking(read_file(*request.ranking).view, source_name(*request.ranking),
                                 setup.game);
        }
        if (request.top && !ranking) ranking.emplace(setup.game);
      },
      [&] {
        log_warning("the time limit passed while loading, so nothing was searched");
        give_up();
      });
}

Job Session::start_job(int max_grids, const std::string& unit) {
  Stopper::arm();
  return {.game = setup.game,
          .trie = loaded->dictionary.trie,
          .max_grids = max_grids,
          .should_stop = [this] { return stopper.due(); },
          .report =
              [this, unit](const Progress& now) {
                progress.update([&] { return describe(now, unit, setup.game.scored()); });
              },
          .count = request.count};
}

void Session::log_rivals(int score) {
  if (!ranking || score <= 0) return;
  progress.wipe();
  log_info(fmt::format("{} of the {} rolls are worth enough to reach {}, and none was left out",
                       with_commas(ranking->count_above((score - 1) / 2)),
                       with_commas(ranking->size()), score));
}

int game_ceiling(const Game& game) {
  int ceiling = 0;
  for (const Die& die : game.dice) {
    int highest = 0;
    for (const Letter face : die) highest = std::max(highest, game.values[face]);
    ceiling += 2 * highest;
  }
  return ceiling;
}

}  // namespace cubes
