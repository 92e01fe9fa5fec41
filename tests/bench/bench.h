// What the benchmarks share. A wrong answer ends the program with status 1.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "common/game/answer.h"
#include "common/game/game.h"
#include "common/words/dictionary.h"

namespace cubes::bench {

/// The first edition of a built-in list. It never changes, so neither do the answers and the nodes.
const Dictionary& dictionary(const std::string& name);
inline const Trie& word_list(const std::string& name = "large") { return dictionary(name).trie; }
/// The first throws of seed 1.
std::vector<Roll> throws(const Game& game, int count);

void require(bool holds, const std::string& what);
/// The answer must be proved, and each of its grids legal and worth its score.
void check(const Answer& answer, const Game& game, const Trie& trie);

/// Registers a benchmark that runs once, so that its work counts are exact. `body` returns the
/// seconds that count.
void add(const std::string& name, const std::function<double(benchmark::State&)>& body);
/// Shows the nodes, and adds them to the total that is printed at the end.
void count_nodes(benchmark::State& state, std::uint64_t nodes);

inline double seconds(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace cubes::bench
