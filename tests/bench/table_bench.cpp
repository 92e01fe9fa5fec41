// What sharing work saves, on whole chunks drawn at random from the table of the 14 dice.
#include <tbb/parallel_for.h>

#include <cstdio>

#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "rolls/random_throws.h"
#include "solve/roll/roll_solver.h"
#include "table/chunks.h"
#include "table/sharing/chunk_solver.h"

namespace cubes::bench {
namespace {

struct Cost {
  double rolls = 0;
  double shared = 0;  ///< Seconds.
  double alone = 0;   ///< Estimated from a part of the rolls.
  std::uint64_t work = 0;
};

std::uint64_t drawn_chunk(const Chunks& chunks, std::size_t draw) {
  return split_mix(1, draw) % chunks.count();
}

Cost cost_of(const std::vector<Roll>& rolls, const Game& game, const SharedWords& words) {
  constexpr int kAloneOneIn = 32;
  Cost cost{static_cast<double>(rolls.size())};
  std::vector<Optimum> optima(rolls.size());
  cost.shared = seconds([&] { cost.work = solve_together(words, rolls, optima, {}); });
  RollSolver alone(game, words.trie);
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (split_mix(2, i) % kAloneOneIn != 0) continue;
    Answer answer;
    cost.alone += kAloneOneIn * seconds([&] { answer = alone.solve(rolls[i]); });
    require(answer.score == optima[i].score(value_of(rolls[i], game.values)),
            "two scores for " + game.alphabet.spell(rolls[i]));
  }
  std::printf("from %s: %.2f ms a roll, %.2f alone\n", game.alphabet.spell(rolls[0]).c_str(),
              1000 * cost.shared / cost.rolls, 1000 * cost.alone / cost.rolls);
  std::fflush(stdout);
  return cost;
}

/// Each chunk has a thread to itself, as when a table is solved.
double share_work(benchmark::State& state, std::size_t count) {
  const Game game = make_game();
  const SharedWords words(game, word_list());
  const Chunks chunks(game.dice, words.order);
  std::vector<Cost> costs(count);
  const auto draw = [&](std::size_t i) {
    costs[i] = cost_of(chunks.rolls_of(drawn_chunk(chunks, i)), game, words);
  };
  tbb::parallel_for(std::size_t{0}, count, draw, tbb::simple_partitioner());
  Cost sum;
  for (const Cost& cost : costs) {
    sum = {sum.rolls + cost.rolls, sum.shared + cost.shared, sum.alone + cost.alone,
           sum.work + cost.work};
  }
  state.counters["mean_ms"] = 1000 * sum.shared / sum.rolls;
  state.counters["shared/alone"] = sum.shared / sum.alone;
  state.counters["core_hours"] =
      sum.shared / sum.rolls * static_cast<double>(chunks.rolls()) / 3600;
  count_nodes(state, sum.work);
  return sum.shared;
}

/// The first of the same chunks, with a switch on and off. Both must give the same optima.
double on_and_off(benchmark::State& state, Bound bound, std::size_t count) {
  const Game game = make_game();
  const SharedWords words(game, word_list());
  const Chunks chunks(game.dice, words.order);
  struct Run {
    std::vector<Optimum> optima;
    double seconds = 0;
    std::uint64_t work = 0;
  };
  std::vector<Run> runs(2 * count);  // with, without, with, ...
  const auto run = [&](std::size_t i) {
    const std::vector<Roll> rolls = chunks.rolls_of(drawn_chunk(chunks, i / 2));
    const Switches switches = Switches().set(bound, i % 2 == 0 ? Switches::kOn : Switches::kOff);
    runs[i].optima.resize(rolls.size());
    runs[i].seconds =
        seconds([&] { runs[i].work = solve_together(words, rolls, runs[i].optima, {}, switches); });
  };
  tbb::parallel_for(std::size_t{0}, runs.size(), run, tbb::simple_partitioner());
  Run with;
  Run without;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    require(runs[i].optima == runs[i ^ 1U].optima, "a switch changes an optimum");
    Run& sum = i % 2 == 0 ? with : without;
    sum.seconds += runs[i].seconds;
    sum.work += runs[i].work;
  }
  state.counters["time_with/without"] = with.seconds / without.seconds;
  state.counters["nodes_with/without"] =
      static_cast<double>(with.work) / static_cast<double>(without.work);
  return with.seconds;
}

const bool kTableRegistered =
    (add("table/chunks:24", [](auto& state) { return share_work(state, 24); }),
     add("table/sweeper:4", [](auto& state) { return on_and_off(state, Bound::kSweeper, 4); }),
     add("table/swaps:1", [](auto& state) { return on_and_off(state, Bound::kSwaps, 1); }), true);

}  // namespace
}  // namespace cubes::bench
