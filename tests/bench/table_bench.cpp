// What sharing grids saves, on runs of rolls drawn from all over the full table.
#include "bench/bench.h"
#include "common/input/games.h"
#include "table/chunks.h"
#include "table/sharing/chunk_solver.h"

namespace cubes::bench {
namespace {

double share_grids(benchmark::State& state) {
  constexpr int kRuns = 10;
  constexpr int kRunLength = 4096;
  constexpr int kAloneEvery = 16;
  const Game game = make_game();
  const Refills refills(game, word_list());
  const Chunks runs(game.dice, refills.letter_order(), kRunLength);
  ChunkSolver together(game, word_list(), refills);
  RollSolver alone(game, word_list());
  double shared = 0;
  double unshared = 0;
  for (int turn = 0; turn < kRuns; ++turn) {
    const std::vector<Roll> rolls = runs.rolls_of(runs.at_turn(turn));
    std::vector<Optimum> optima(rolls.size());
    shared += seconds([&] { together.solve(rolls, optima, {}); });
    for (std::size_t i = 0; i < rolls.size(); i += kAloneEvery) {
      Answer answer;
      unshared += kAloneEvery * seconds([&] { answer = alone.solve(rolls[i]); });
      require(answer.score == optima[i].score(value_of(rolls[i], game.values)),
              "two scores for " + game.alphabet.spell(rolls[i]));
    }
  }
  const double per_roll = shared / (kRuns * kRunLength);
  state.counters["mean_ms"] = 1000 * per_roll;
  state.counters["shared/alone"] = shared / unshared;
  state.counters["core_hours"] = per_roll * static_cast<double>(runs.rolls()) / 3600;
  return shared;
}

const bool kRegistered = (add("table/sharing", share_grids), true);

}  // namespace
}  // namespace cubes::bench
