// How much of a proof is serial, how uneven its tasks are, and what that projects for more cores.
// The rounds of a true proof are run again on one thread, and each of their parts is timed.
#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "solve/core/parallel.h"
#include "solve/whole_game/whole_game.h"

namespace cubes::bench {
namespace {

/// In seconds.
struct Timeline {
  double serial = 0;
  std::vector<std::vector<double>> rounds;  ///< The tasks of each, in the order of taking.

  /// Each task goes to the core that is free first, and a round waits for all of them.
  double on_cores(int cores) const {
    double total = serial;
    for (const std::vector<double>& tasks : rounds) {
      std::vector<double> busy(cores);
      for (const double task : tasks) *absl::c_min_element(busy) += task;
      total += *absl::c_max_element(busy);
    }
    return total;
  }
};

Timeline time_rounds(const Job& job, const std::vector<Round>& rounds, int cores) {
  Timeline timeline;
  std::optional<Playable> playable;
  timeline.serial = seconds([&] { playable.emplace(job.game, job.trie); });
  const std::unique_ptr<Strategy> strategy =
      by_families(job, *playable, {.groups = Strategies().groups * (1 + cores / 4)});
  int wanted = 0;
  const GridSink sink{[&] { return wanted; }, [&](const Roll& /*roll*/, const Grid& /*grid*/,
                                                  int score) { wanted = std::max(wanted, score); }};
  for (const Round& round : rounds) {
    wanted = round.target;
    timeline.serial += seconds([&] { strategy->prepare(round.target, {}); });
    std::vector<std::size_t> order(strategy->cases.size());
    absl::c_iota(order, 0);
    absl::c_stable_sort(order, [&](std::size_t a, std::size_t b) {
      return strategy->cases[a].bound > strategy->cases[b].bound;
    });
    std::vector<double>& tasks = timeline.rounds.emplace_back();
    for (const std::size_t number : order)
      tasks.push_back(seconds([&] { strategy->search(number, sink, {}); }));
  }
  return timeline;
}

double project(benchmark::State& state, const std::string& list, int min_word) {
  Game game = make_game();
  game.rules.min_word = min_word;
  const Job job{{.max_grids = 101}, game, word_list(list)};
  const auto [few, timeline] = on_threads(1, [&] {
    const std::vector<Round> rounds = find_maximum(job).rounds;
    return std::pair(time_rounds(job, rounds, 1), time_rounds(job, rounds, 16));
  });
  const double whole = few.on_cores(1);
  const std::vector<double>& last = timeline.rounds.back();
  state.counters["serial_share"] = few.serial / whole;
  state.counters["last_tasks"] = static_cast<double>(last.size());
  state.counters["longest_share"] = *absl::c_max_element(last) / absl::c_accumulate(last, 0.0);
  state.counters["on_2"] = whole / few.on_cores(2);
  state.counters["on_16"] = whole / timeline.on_cores(16);
  return whole;
}

const bool kCoresRegistered =
    (add("cores/default", [](auto& state) { return project(state, "large", 2); }),
     add("cores/common", [](auto& state) { return project(state, "common", 2); }),
     add("cores/min-word-3", [](auto& state) { return project(state, "large", 3); }),
     add("cores/min-word-3/common", [](auto& state) { return project(state, "common", 3); }), true);

}  // namespace
}  // namespace cubes::bench
