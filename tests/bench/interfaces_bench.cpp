// The wait for one throw's most familiar best grid, through each interface but the page.
#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "cubes/cubes.h"
#include "programs/run_program.h"

namespace cubes::bench {
namespace {

/// `ask` gets a roll, and says whether its answer is proved.
double time_throws(benchmark::State& state, const std::function<bool(const std::string&)>& ask) {
  const Game game = make_game();
  ask("cat");  // which waits for the lists
  std::vector<double> times;
  for (const Roll& roll : throws(game, 300)) {
    const std::string text = game.alphabet.spell(roll);
    times.push_back(seconds([&] { require(ask(text), "no proof for " + text); }));
  }
  absl::c_sort(times);
  state.counters["median_ms"] = 1000 * times[times.size() / 2];
  state.counters["slowest_ms"] = 1000 * times.back();
  return absl::c_accumulate(times, 0.0);
}

double by_program(benchmark::State& state) {
  return time_throws(state, [](const std::string& roll) {
    const test::Outcome outcome =
        test::run({"cubes-solve", "--lexicon", "large-1", "--roll", roll});
    return outcome.out.find(", proved") != std::string::npos;
  });
}

double by_json_lines(benchmark::State& state) {
  const test::Process server(
      {"cubes-solve", "--lexicon", "large-1", "--rolls", "-", "--jsonl", "--familiar"});
  return time_throws(state, [&](const std::string& roll) {
    server.write(roll + "\n");
    return server.read_line().find(R"("proved": true)") != std::string::npos;
  });
}

double by_library(benchmark::State& state) {
  const Solver solver({.lexicon = "large-1"});
  Solver::Query query;
  query.familiar = true;
  return time_throws(state,
                     [&](const std::string& roll) { return solver.search(roll, query).proved; });
}

const bool kInterfacesRegistered =
    (add("interface/program", by_program), add("interface/jsonl", by_json_lines),
     add("interface/library", by_library), true);

}  // namespace
}  // namespace cubes::bench
