#include <cstdio>
#include <cstdlib>
#include <map>

#include "bench/bench.h"
#include "check/judge.h"
#include "common/files/files.h"
#include "common/setup/built_in.h"
#include "common/words/dictionary.h"
#include "rolls/random_throws.h"

namespace cubes::bench {
namespace {

std::uint64_t total_nodes = 0;

}  // namespace

const Dictionary& dictionary(const std::string& name) {
  static std::map<std::string, Dictionary> lists;
  if (!lists.contains(name)) {
    lists.emplace(name, read_dictionary(read_file(CUBES_SHARE "/" + name + "-1.bin"), name,
                                        Spelling(make_game().alphabet, false),
                                        [](const Diagnostic& /*note*/) {}));
  }
  return lists.at(name);
}

std::vector<Roll> throws(const Game& game, int count) {
  std::vector<Roll> rolls(count);
  for (int i = 0; i < count; ++i) rolls[i] = random_throw(game.dice, 1, i);
  return rolls;
}

void require(bool holds, const std::string& what) {
  if (holds) return;
  std::fprintf(stderr, "wrong answer: %s\n", what.c_str());
  std::exit(1);
}

void check(const Answer& answer, const Game& game, const Trie& trie) {
  require(answer.proved && !answer.plays.empty(), "a search proved nothing");
  for (const Play& play : answer.plays) {
    const Verdict verdict = judge(
        game, [&](Letters word) { return trie.contains(Word(word)); }, play.grid, play.roll);
    require(verdict.legal() && verdict.score == answer.score, play.grid.text(game.alphabet));
  }
}

void add(const std::string& name, const std::function<double(benchmark::State&)>& body) {
  const auto once = [body](benchmark::State& state) {
    while (state.KeepRunning()) state.SetIterationTime(body(state));
  };
  benchmark::RegisterBenchmark(name.c_str(), once)
      ->Iterations(1)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

void count_nodes(benchmark::State& state, std::uint64_t nodes) {
  state.SetLabel(std::to_string(nodes) + " nodes");
  total_nodes += nodes;
}

}  // namespace cubes::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  std::printf("Nodes searched: %s\n", std::to_string(cubes::bench::total_nodes).c_str());
}
