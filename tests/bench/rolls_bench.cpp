// Random throws: by vector target, threads, dice and bound, and beside the reference solver.
#include <hwy/targets.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "reference/named_bounds.h"
#include "reference/reference.h"
#include "reference/small_games.h"
#include "solve/core/parallel.h"
#include "solve/roll/roll_solver.h"

namespace cubes::bench {
namespace {

/// The default dice, less some from the middle or with some twice, keeping the share of vowels.
Game with_dice(int count) {
  Game game = make_game();
  const Dice all = game.dice;
  const std::array order{0, 1, 2, 3, 4, 5, 8, 10, 12, 13, 6, 11, 7, 9, 5, 8};
  game.dice.clear();
  for (int i = 0; i < count; ++i) game.dice.push_back(all[order[i]]);
  return game;
}

/// Every way of solving a roll must give it the same score.
void check_and_compare(const Roll& roll, const Answer& answer, const Game& game) {
  static std::map<std::tuple<Roll, int, std::size_t, int>, std::optional<int>> scores;
  if (answer.score) check(answer, game, word_list());
  const Rules& rules = game.rules;
  const std::tuple key(roll, rules.min_word, rules.required.size(),
                       rules.box ? rules.box->rows : 0);
  require(answer.proved && scores.emplace(key, answer.score).first->second == answer.score,
          "two scores for " + game.alphabet.spell(roll));
}

double one_by_one(benchmark::State& state, const Game& game, int count, Switches switches = {},
                  const Question& question = {}) {
  RollSolver solver(game, word_list(), switches);
  std::uint64_t nodes = 0;
  double total = 0;
  double slowest = 0;
  std::array<std::pair<double, int>, 3> by_blanks{};
  for (const Roll& roll : throws(game, count)) {
    Answer answer;
    const double took = seconds([&] { answer = solver.solve(roll, question); });
    check_and_compare(roll, answer, game);
    nodes += answer.nodes;
    total += took;
    slowest = std::max(slowest, took);
    by_blanks.at(roll.count(kBlank)).first += took;
    ++by_blanks.at(roll.count(kBlank)).second;
  }
  state.counters["mean_ms"] = 1000 * total / count;
  state.counters["slowest/mean"] = slowest * count / total;
  for (const int blanks : {1, 2}) {
    const auto [time, rolls] = by_blanks[blanks];
    if (rolls > 0) state.counters[std::to_string(blanks) + "_blank_ms"] = 1000 * time / rolls;
  }
  count_nodes(state, nodes);
  return total;
}

Game with_rules(const Rules& rules) {
  Game game = make_game();
  game.rules = rules;
  return game;
}

/// Long words, and many tiles or blanks.
struct HardRoll {
  std::string letters;
  int min_word;
  int known;
};

double solve_hard(benchmark::State& state, const HardRoll& hard) {
  const Game game = with_rules({.min_word = hard.min_word});
  RollSolver solver(game, word_list());
  Answer answer;
  const double took =
      seconds([&] { answer = solver.solve(Roll(reference::word_of(hard.letters))); });
  check(answer, game, word_list());
  require(answer.score == hard.known, "the optimum of " + hard.letters);
  count_nodes(state, answer.nodes);
  return took;
}

double in_parallel(benchmark::State& state, int threads) {
  const Game game = make_game();
  const Trie& trie = word_list();
  const std::vector<Roll> rolls = throws(game, 3000);
  Workers<RollSolver> solvers([&] { return RollSolver(game, trie); });
  std::vector<Answer> answers;
  auto next = rolls.begin();
  const double took = seconds([&] {
    on_threads(threads, [&] {
      in_order([&] { return next == rolls.end() ? std::nullopt : std::optional(*next++); },
               [&](const Roll& roll) { return solvers.local().solve(roll); },
               [&](const Answer& answer) { answers.push_back(answer); });
    });
  });
  std::uint64_t nodes = 0;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    check_and_compare(rolls[i], answers[i], game);
    nodes += answers[i].nodes;
  }
  count_nodes(state, nodes);
  return took;
}

/// Each throw keeps some tiles of its own best grid, so its optimum stays.
double with_kept_tiles(benchmark::State& state, int count) {
  const Game game = make_game();
  RollSolver solver(game, word_list());
  reference::SmallGames random(1);
  std::uint64_t nodes = 0;
  double total = 0;
  for (const Roll& roll : throws(game, count)) {
    const Grid keep = random.part_of(solver.solve(roll).plays.front().grid);
    Answer answer;
    total += seconds([&] { answer = solver.solve(roll, {.keep = keep}); });
    check_and_compare(roll, answer, game);
    nodes += answer.nodes;
  }
  state.counters["mean_ms"] = 1000 * total / count;
  count_nodes(state, nodes);
  return total;
}

double by_reference(benchmark::State& state, const Game& game, int count) {
  const reference::Solver reference(game, word_list().words());
  double total = 0;
  for (const Roll& roll : throws(game, count)) {
    Answer answer;
    total += seconds([&] { answer = reference.solve(roll, reference::Ties::kOne); });
    check_and_compare(roll, answer, game);
  }
  state.counters["mean_ms"] = 1000 * total / count;
  return total;
}

const bool kRollsRegistered = [] {
  add("rolls/throws", [](auto& state) { return one_by_one(state, make_game(), 10'000); });
  add("rolls/blanks",
      [](auto& state) { return one_by_one(state, make_game("crossword-cubes-blanks"), 10'000); });
  for (const int dice : {10, 12, 14, 16}) {
    add("dice/" + std::to_string(dice),
        [dice](auto& state) { return one_by_one(state, with_dice(dice), 300); });
  }
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    add(std::string("target/") + hwy::TargetName(target), [target](auto& state) {
      hwy::SetSupportedTargetsForTest(target);
      const double took = one_by_one(state, make_game(), 300);
      hwy::SetSupportedTargetsForTest(0);
      return took;
    });
  }
  for (const int threads : {1, 2}) {
    add("rolls/threads:" + std::to_string(threads),
        [threads](auto& state) { return in_parallel(state, threads); });
  }
  add("without/nothing", [](auto& state) { return one_by_one(state, make_game(), 300); });
  for (const NamedBound& named : kBounds) {
    const bool needs_more = named.bound == Bound::kBlanks || named.bound == Bound::kRequired ||
                            named.bound == Bound::kRequiredPlace || named.bound == Bound::kBox ||
                            named.bound == Bound::kPatterns;
    if (named.search != Pruned::kRoll || needs_more) continue;
    add("without/" + std::string(named.name), [named](auto& state) {
      return one_by_one(state, make_game(), 300, Switches().set(named.bound, Switches::kOff));
    });
  }
  for (const int min_word : {3, 4, 5, 6}) {
    add("min-word/" + std::to_string(min_word), [min_word](auto& state) {
      return one_by_one(state, with_rules({.min_word = min_word}), 300);
    });
  }
  add("min-word/4/without-counting", [](auto& state) {
    return one_by_one(state, with_rules({.min_word = 4}), 300,
                      Switches().set(Bound::kCounting, Switches::kOff));
  });
  add("min-word/4/without-patterns", [](auto& state) {
    return one_by_one(state, with_rules({.min_word = 4}), 300,
                      Switches().set(Bound::kPatterns, Switches::kOff));
  });
  add("player/kept", [](auto& state) { return with_kept_tiles(state, 300); });
  for (const std::string game : {"crossword-cubes", "crossword-cubes-blanks"}) {
    add("player/familiar/" + game, [game](auto& state) {
      const auto is_rare = [&common = word_list("common")](const Word& word) {
        return !common.contains(word);
      };
      return one_by_one(state, make_game(game), 300, {}, {.is_rare = is_rare});
    });
  }
  add("limits/require-on", [](auto& state) {
    return one_by_one(state, with_rules({.required = {reference::word_of("on")}}), 300);
  });
  for (const Box box : {Box{4, 4}, Box{3, 5}, Box{2, 7}}) {
    add("limits/fit-" + std::to_string(box.rows) + "x" + std::to_string(box.columns),
        [box](auto& state) { return one_by_one(state, with_rules({.box = box}), 300); });
  }
  for (const HardRoll& hard : std::vector<HardRoll>{{"etaoinsrldcuhmpg", 4, 50},
                                                    {"etaoinsrldcuhmpg", 5, 39},
                                                    {"**etaoinsrldcu", 6, 18},
                                                    {"****etaoinsrldcu", 6, 20},
                                                    {"********etaoinsr", 6, 10},
                                                    {"*****adfghhrrssu", 3, 44},
                                                    {"**adfghhnrrsstuu", 4, 46},
                                                    {"**afiklnorrtuuwy", 4, 50}}) {
    add("hard/" + hard.letters + "/min-word:" + std::to_string(hard.min_word),
        [hard](auto& state) { return solve_hard(state, hard); });
  }
  add("reference/ours", [](auto& state) { return one_by_one(state, make_game(), 20); });
  add("reference/plain", [](auto& state) { return by_reference(state, make_game(), 20); });
  return true;
}();

}  // namespace
}  // namespace cubes::bench
