// Hands of 21 to 300 tiles, drawn from the bag of 144.
#include <algorithm>
#include <utility>

#include "bench/bench.h"
#include "check/judge.h"
#include "common/setup/built_in.h"
#include "rolls/random_throws.h"
#include "solve/big_hand/big_hand_solver.h"

namespace cubes::bench {
namespace {

/// Hands of seed 1: so many of each size. Past 144 tiles, the bag is tripled.
std::vector<Hand> hands(const std::vector<std::pair<int, int>>& sizes) {
  const Hand bag = make_game("bananagrams").bag;
  Hand bags;
  for (int i = 0; i < 3 * bag.size(); ++i) bags.add(bag[i / 3]);
  std::vector<Hand> hands;
  for (const auto& [size, count] : sizes) {
    for (int i = 0; i < count; ++i) {
      hands.push_back(random_hand(size <= bag.size() ? bag : bags, size, 1, hands.size()));
    }
  }
  return hands;
}

std::vector<Hand> usual_hands() {
  return hands({{21, 100}, {30, 30}, {50, 20}, {100, 10}, {144, 1}});
}

struct HandsJob {
  Game game;
  std::vector<Hand> hands = usual_hands();
  std::string list = "large";
  bool familiar = false;
  int peeled = 0;  ///< If not 0, so many tiles are added to a grid of the others.
};

Grid grid_without(int peeled, Hand hand, const HandsJob& job) {
  for (int i = 0; i < peeled; ++i) hand.remove(hand[split_mix(i, hand.size()) % hand.size()]);
  const Answer answer = BigHandSolver(make_game("bananagrams"), dictionary(job.list))
                            .solve(hand, {.alternatives = true});
  return answer.score ? answer.plays.front().grid : answer.partial;
}

double lay_hands(benchmark::State& state, const HandsJob& job) {
  const Dictionary& list = dictionary(job.list);
  BigHandSolver solver(job.game, list);
  const auto is_rare = [&common = dictionary("common")](Letters word) {
    return !common.contains(word);
  };
  std::uint64_t steps = 0;
  double total = 0;
  double slowest = 0;
  const auto count = [&](const char* name, bool holds) { state.counters[name] += holds ? 1 : 0; };
  for (const Hand& hand : job.hands) {
    Question question{.keep = job.peeled > 0 ? grid_without(job.peeled, hand, job) : Grid()};
    if (job.familiar) question.is_rare = is_rare;
    Answer answer;
    const double took = seconds([&] { answer = solver.solve(hand, question); });
    total += took;
    slowest = std::max(slowest, took);
    steps += answer.nodes;
    count("hands", true);
    count("proved", answer.proved);
    for (const Play& play : answer.plays) {
      const Verdict verdict = judge(
          job.game, [&](Letters word) { return list.contains(word); }, play.grid, hand);
      require(verdict.legal() && verdict.score == answer.score, play.grid.text(job.game.alphabet));
      const int side = std::max(play.grid.rows(), play.grid.columns());
      count("laid", true);
      count("compact", side * side <= 4 * hand.size());
      for (const LaidWord& word : verdict.words) {
        count("rare_words", is_rare(word.letters));
      }
    }
  }
  state.counters["mean_ms"] = 1000 * total / static_cast<double>(job.hands.size());
  state.counters["slowest_ms"] = 1000 * slowest;
  state.SetLabel(std::to_string(steps) + " steps");
  return total;
}

const bool kHandsRegistered = [] {
  for (const auto& [name, game] :
       {std::pair("full", "bananagrams"), std::pair("scored", "crossword-cubes")}) {
    const auto add_job = [name = name, game = game](const std::string& variant, auto change) {
      add("hands/" + std::string(name) + "/" + variant, [game, change](auto& state) {
        HandsJob job{make_game(game)};
        change(job);
        return lay_hands(state, job);
      });
    };
    // Scored hands that no bound settles take all their work, so the slow variants have few hands.
    const auto fewer = [] { return hands({{21, 10}, {50, 2}, {144, 1}}); };
    add_job("large", [](HandsJob& /*job*/) {});
    add_job("common", [=](HandsJob& job) {
      job.list = "common";
      if (job.game.scored()) job.hands = fewer();
    });
    add_job("min-word:3", [=](HandsJob& job) {
      job.game.rules.min_word = 3;
      if (job.game.scored()) job.hands = fewer();
    });
    add_job("familiar", [=](HandsJob& job) {
      job.familiar = true;
      if (job.game.scored()) job.hands = fewer();
    });
    add_job("peel:3", [](HandsJob& job) { job.peeled = 3; });
    add_job("tiles:144", [](HandsJob& job) { job.hands = hands({{144, 1}}); });
    add_job("tiles:300", [](HandsJob& job) { job.hands = hands({{kMaxTiles, 3}}); });
  }
  return true;
}();

}  // namespace
}  // namespace cubes::bench
