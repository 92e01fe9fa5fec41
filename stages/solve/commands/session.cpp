#include "solve/commands/session.h"

#include <fmt/format.h>

#include <algorithm>

#include "common/files/files.h"
#include "common/text/wording.h"
#include "rolls/ranking_file.h"

namespace cubes {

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
        log_warning(fmt::format("{} while loading, so nothing was searched",
                                Stopper::signalled() ? "interrupted" : "the time limit passed"));
        give_up();
      });
}

Question Session::question(ProgressTerms terms) {
  if (!setup.game.scored()) terms.subject.clear();
  const bool whole_game = !request.roll && !request.rolls && !request.best && !request.worst;
  return {.max_grids = static_cast<int>(request.max_grids.value_or(whole_game ? 100 : 1)),
          .count = request.count,
          .familiar = request.familiar,
          .should_stop = [this] { return stopper.due(); },
          .report =
              [this, terms](const Progress& now) {
                progress.update([&] { return describe(now, terms); });
              }};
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
