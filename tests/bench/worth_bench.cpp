// What each switch is worth: a job that it matters for, with it on and off. Both must give the same
// proved scores. A run is stopped after ten seconds, and then says so.
#include <map>

#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "reference/named_bounds.h"
#include "reference/small_games.h"
#include "rolls/random_throws.h"
#include "solve/big_hand/big_hand_solver.h"
#include "solve/core/parallel.h"
#include "solve/roll/fullest_grid.h"
#include "solve/whole_game/whole_game.h"

namespace cubes::bench {
namespace {

using Answers = std::vector<Answer>;

struct Workload {
  std::string name;
  std::function<Answers(const Switches&, const StopCheck&)> run;
};

Game game_with(const Rules& rules, const std::string& name = "crossword-cubes") {
  Game game = make_game(name);
  game.rules = rules;
  return game;
}

/// `ask` may change the question for a roll.
Workload some_throws(const std::string& name, const Game& game,
                     const std::function<void(const Roll&, Question&)>& ask = {}) {
  return {name, [=](const Switches& switches, const StopCheck& should_stop) {
            RollSolver solver(game, word_list(), switches);
            Answers answers;
            for (const Roll& roll : throws(game, 300)) {
              Question question{.should_stop = should_stop};
              if (ask) ask(roll, question);
              answers.push_back(solver.solve(roll, question));
            }
            return answers;
          }};
}

void keep_two_tiles_apart(const Roll& roll, Question& question) {
  question.keep = Grid({{0, 0, roll[0]}, {1, 2, roll[roll.size() / 2]}});
}

void ask_for_familiar_words(const Roll& /*roll*/, Question& question) {
  question.is_rare = [&common = word_list("common")](const Word& word) {
    return !common.contains(word);
  };
}

Workload whole_game(
    const std::string& name, const Game& game, const std::string& list,
    const std::function<Answers(const Job&)>& search = [](const Job& job) {
      return Answers{find_maximum(job)};
    }) {
  return {name, [=](const Switches& switches, const StopCheck& should_stop) {
            const Job job{{.should_stop = should_stop}, game, word_list(list), switches};
            return on_threads(1, [&] { return search(job); });
          }};
}

Answers answers_of(const Answer& list) { return list.proved ? list.rolls : Answers(); }

/// Hands of seed 1 from the bag. With `peeled`, so many of their tiles are added to a grid of the
/// rest.
Workload big_hands(const std::string& name, const std::string& game, const std::string& list,
                   int count, int peeled = 0, bool split = false) {
  return {name, [=](const Switches& switches, const StopCheck& should_stop) {
            const Game bananagrams = make_game("bananagrams");
            BigHandSolver first(bananagrams, dictionary(list));
            BigHandSolver solver(make_game(game), dictionary(list), switches);
            Answers answers;
            for (int i = 0; i < count; ++i) {
              Question question{.should_stop = should_stop};
              if (peeled > 0) {
                const Answer laid =
                    first.solve(random_hand(bananagrams.bag, kOpeningHand - peeled, 1, i));
                if (!laid.score) continue;
                std::vector<Tile> tiles = laid.plays.front().grid.tiles();
                if (split) tiles.back().row += 3;
                question.keep = Grid(tiles);
              }
              answers.push_back(
                  solver.solve(random_hand(bananagrams.bag, kOpeningHand, 1, i), question));
            }
            return answers;
          }};
}

Answers partial_grids(const Switches& switches, const StopCheck& should_stop) {
  const Game game = game_with({.min_word = 6, .use_all = true}, "qless");
  RollSolver solver(game, word_list("common"));
  FullestGridFinder finder(game, word_list("common"), switches);
  Answers answers;
  for (const Roll& roll : throws(game, 300)) {
    if (solver.solve(roll).score) continue;
    const auto [grid, proved] = finder.find(roll, {.should_stop = should_stop});
    answers.push_back({.score = static_cast<int>(grid.tiles().size()), .proved = proved});
  }
  return answers;
}

/// With every hundredth word of the large list.
Answers maximum_of_a_short_list(const Switches& switches, const StopCheck& should_stop) {
  std::vector<Word> all = word_list().words();
  std::sort(all.begin(), all.end());
  std::vector<Word> few;
  for (std::size_t i = 0; i < all.size(); i += 100) few.push_back(all[i]);
  const Game game = make_game();
  const Trie trie(few);
  const Job job{{.should_stop = should_stop}, game, trie, switches};
  return {on_threads(1, [&] { return find_maximum(job, {.families = false}); })};
}

/// The table's two switches are in table_bench.cpp.
std::map<Bound, Workload> workloads() {
  const auto words = [](int shortest) { return Rules{.min_word = shortest}; };
  const auto box = [](int rows, int columns) { return Rules{.box = Box{rows, columns}}; };
  const Game usual = make_game();
  const Game blanks = make_game("crossword-cubes-blanks");
  const Game greeting =
      game_with({.required = {reference::word_of("birthday"), reference::word_of("happy")}});
  const Workload plain = some_throws("throws", usual);
  const Workload maximum = whole_game("maximum", usual, "large");
  const Workload long_words =
      whole_game("maximum/min-word:5", game_with(words(5)), "large",
                 [](const Job& job) { return Answers{find_maximum(job, {.families = false})}; });
  const Workload scored = big_hands("scored-hands", "crossword-cubes", "large", 60);
  const Workload common = big_hands("bananagrams/common", "bananagrams", "common", 300);
  return {
      {Bound::kPartition, plain},
      {Bound::kParts, plain},
      {Bound::kShapes, plain},
      {Bound::kCounting, plain},
      {Bound::kPatterns, some_throws("throws/min-word:4", game_with(words(4)))},
      {Bound::kUncrossable,
       some_throws("throws/require-on", game_with({.required = {reference::word_of("on")}}))},
      {Bound::kMirror, plain},
      {Bound::kBlanks, some_throws("throws/blanks", blanks)},
      {Bound::kRequired,
       some_throws("throws/require-on", game_with({.required = {reference::word_of("on")}}))},
      {Bound::kRequiredPlace,
       whole_game("maximum/require-rose-tea/common",
                  game_with({.required = {reference::word_of("rose"), reference::word_of("tea")}}),
                  "common")},
      {Bound::kBox, some_throws("throws/fit-2x7", game_with(box(2, 7)))},
      {Bound::kBridges, some_throws("throws/kept-apart", usual, keep_two_tiles_apart)},
      {Bound::kRareWords, some_throws("throws/familiar", usual, ask_for_familiar_words)},
      {Bound::kFamilies, maximum},
      {Bound::kAgreement, maximum},
      {Bound::kWordCeiling, maximum},
      {Bound::kRequiredDice, whole_game("maximum/require-happy-birthday", greeting, "large")},
      {Bound::kFoldedBlanks, whole_game("maximum/blanks", blanks, "large")},
      {Bound::kWordValues, long_words},
      {Bound::kOpenings, {"maximum/short-list", maximum_of_a_short_list}},
      {Bound::kForcedSingles, whole_game("maximum/fit-2x8/common", game_with(box(2, 8)), "common")},
      {Bound::kRollCeiling,
       whole_game("best:100/qless", make_game("qless"), "large",
                  [](const Job& job) { return answers_of(find_best_rolls(job, 100)); })},
      {Bound::kPartialRolls,
       whole_game("worst:3", usual, "large",
                  [](const Job& job) { return answers_of(find_worst_rolls(job, 3)); })},
      {Bound::kNoWord, common},
      {Bound::kNoCrossing, scored},
      {Bound::kTilePrices, big_hands("bananagrams/common:8000", "bananagrams", "common", 8000)},
      {Bound::kAdditions, big_hands("scored-peels", "crossword-cubes", "large", 100, 3)},
      {Bound::kReach, big_hands("peels-apart", "bananagrams", "large", 100, 3, true)},
      {Bound::kFewestLeftOver, {"qless/min-word:6/common", partial_grids}},
      {Bound::kByGroups, scored},
      {Bound::kByRows, scored},
      {Bound::kByWords, common}};
}

double compare(benchmark::State& state, Bound bound, const Workload& workload) {
  constexpr auto kLongest = std::chrono::seconds(10);
  word_list();
  word_list("common");
  std::array<Answers, 2> answers;
  double total = 0;
  for (const bool on : {true, false}) {
    const std::string side = on ? "on" : "off";
    const auto end = std::chrono::steady_clock::now() + kLongest;
    const StopCheck is_late = [end] { return std::chrono::steady_clock::now() > end; };
    Answers& found = answers.at(on ? 0 : 1);
    const double took = seconds([&] {
      found = workload.run(Switches().set(bound, on ? Switches::kOn : Switches::kOff), is_late);
    });
    total += state.counters[side + "_s"] = took;
    state.counters[side + "_proved"] =
        static_cast<double>(std::ranges::count(found, true, &Answer::proved));
    if (is_late()) state.SetLabel(side + " was stopped");
  }
  for (std::size_t i = 0; i < std::min(answers[0].size(), answers[1].size()); ++i) {
    require(!answers[0][i].proved || !answers[1][i].proved ||
                answers[0][i].score == answers[1][i].score,
            "two scores in " + workload.name);
  }
  return total;
}

const bool kWorthRegistered = [] {
  for (const auto& [bound, workload] : workloads()) {
    add("worth/" + std::string(kBounds.at(static_cast<int>(bound)).name) + "/" + workload.name,
        [bound = bound, workload = workload](auto& state) {
          return compare(state, bound, workload);
        });
  }
  return true;
}();

}  // namespace
}  // namespace cubes::bench
