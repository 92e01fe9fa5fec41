#include "solve/cli/session.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/files/files.h"
#include "common/text/wording.h"
#include "rolls/ranking.h"
#include "solve/cli/json.h"
#include "solve/whole_game/gains.h"

namespace cubes {

Session::Session(const Request& request, const Program& program)
    : request(request),
      program(program),
      stopper(request.time_limit),
      setup(load_game()),
      progress(program.quiet()) {}

GameSetup Session::load_game() const {
  using DiceUse = SetupOptions::DiceUse;
  const DiceUse dice_use = request.roll || request.rolls ? DiceUse::kOptional : DiceUse::kNeeded;
  std::optional<GameSetup> game;
  guard([&] { game = request.setup.load_game(dice_use); },
        [&] {
          if (program.json())
            print(json_without_game(request.rolls || request.best || request.worst));
        });
  return std::move(game).value();
}

void Session::load(const std::function<void()>& give_up) {
  guard(
      [&] {
        loaded = request.setup.load_words(setup);
        if (request.ranking) {
          ranking = read_ranking(read_file(*request.ranking).view, source_name(*request.ranking),
                                 setup.game);
        }
        if (request.top && !ranking) ranking.emplace(setup.game);
      },
      give_up);
}

void Session::guard(const std::function<void()>& read, const std::function<void()>& give_up) const {
  stopper.guard_loading(read, [&] {
    log_warning(fmt::format("{} while loading, so nothing was searched",
                            Stopper::signalled() ? "interrupted" : "the time limit passed"));
    give_up();
  });
}

Question Session::question(ProgressLabels labels) {
  if (!setup.game.scored()) labels.subject.clear();
  const bool whole_game = !request.roll && !request.rolls && !request.best && !request.worst;
  return {.max_grids = static_cast<int>(request.max_grids.value_or(whole_game ? 100 : 1)),
          .count = request.count,
          .familiar = request.familiar,
          .should_stop = [this] { return stopper.due(); },
          .report =
              [this, labels](const Progress& now) {
                progress.update([&] { return describe(now, labels); });
              }};
}

void Session::log_rivals(int score) {
  if (!ranking || score <= 0) return;
  progress.wipe();
  log_info(fmt::format("{} of the {} rolls are worth enough to reach {}, and none was left out",
                       with_commas(ranking->count_above((score - 1) / 2)),
                       with_commas(ranking->size()), score));
}

int game_ceiling(const Game& game) { return 2 * highest_value(game); }

}  // namespace cubes
