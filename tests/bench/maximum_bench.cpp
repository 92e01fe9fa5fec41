// The proof of the maximum, under each built-in list and rule.
#include <climits>

#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "reference/small_games.h"
#include "solve/core/parallel.h"
#include "solve/whole_game/whole_game.h"

namespace cubes::bench {
namespace {

struct Proof {
  std::string name;
  int known = 0;
  std::string list = "large";
  std::string game = "crossword-cubes";
  Rules rules{};
  int threads = 1;
  Switches switches{};
  Strategies strategies{};
  bool distinct_values = false;
};

double prove(benchmark::State& state, const Proof& proof) {
  Game game = make_game(proof.game);
  game.rules = proof.rules;
  if (proof.distinct_values) {  // 1 to 26, the commonest letter first
    int value = 0;
    for (const char letter : std::string("eaionrtlsudgbcmpfhvwykjxqz"))
      game.values[letter - 'a' + 1] = ++value;
  }
  const Job job{{.max_grids = 101}, game, word_list(proof.list), proof.switches};
  Answer answer;
  const double took = seconds([&] {
    answer = on_threads(proof.threads, [&] { return find_maximum(job, proof.strategies); });
  });
  check(answer, game, job.trie);
  require(answer.score == proof.known, "the maximum of " + proof.name);
  // With more threads, how soon one hears of another's grid changes the work.
  if (proof.threads == 1) count_nodes(state, answer.nodes);
  return took;
}

const bool kMaximumRegistered = [] {
  const auto long_words = [](int min_word) { return Rules{.min_word = min_word}; };
  const auto without = [](Bound bound) { return Switches().set(bound, Switches::kOff); };
  const Rules three = long_words(3);
  const Rules two_rows{.box = Box{2, 8}};
  const Rules greeting{.banned = {},
                       .required = {reference::word_of("birthday"), reference::word_of("happy")}};
  for (const Proof& proof : std::vector<Proof>{
           {.name = "default", .known = 110},
           {.name = "blanks", .known = 110, .game = "crossword-cubes-blanks"},
           {.name = "no-repeats", .known = 108, .rules = {.no_repeats = true}},
           {.name = "common", .known = 97, .list = "common"},
           {.name = "common/without-groups",
           .known = 97,
           .list = "common",
           .strategies = {.groups = INT_MAX}},
           {.name = "min-word-3/threads:1", .known = 100, .rules = three},
           {.name = "min-word-3/threads:2", .known = 100, .rules = three, .threads = 2},
           {.name = "min-word-4", .known = 83, .rules = long_words(4)},
           {.name = "min-word-4/common", .known = 76, .list = "common", .rules = long_words(4)},
           {.name = "min-word-5", .known = 68, .rules = long_words(5)},
           {.name = "min-word-6", .known = 58, .rules = long_words(6)},
           {.name = "min-word-8", .known = 38, .rules = long_words(8)},
           {.name = "distinct-values", .known = 440, .distinct_values = true},
           {.name = "require-quiz",
           .known = 106,
           .rules = {.required = {reference::word_of("quiz")}}},
           {.name = "fit-4x4", .known = 102, .rules = {.box = Box{4, 4}}},
           {.name = "fit-1x14", .known = 38, .rules = {.box = Box{1, 14}}},
           {.name = "fit-2x8/common", .known = 79, .list = "common", .rules = two_rows},
           {.name = "fit-2x8/common/without-forced-singles",
           .known = 79,
           .list = "common",
           .rules = two_rows,
           .switches = without(Bound::kForcedSingles)},
           {.name = "require-happy-birthday", .known = 59, .rules = greeting},
           {.name = "require-happy-birthday/without-required-dice",
           .known = 59,
           .rules = greeting,
           .switches = without(Bound::kRequiredDice)},
           {.name = "blanks/without-folded-blanks",
           .known = 110,
           .game = "crossword-cubes-blanks",
           .switches = without(Bound::kFoldedBlanks)},
           {.name = "without-word-ceiling", .known = 110, .switches = without(Bound::kWordCeiling)},
           {.name = "without-agreement", .known = 110, .switches = without(Bound::kAgreement)},
           {.name = "without-families", .known = 110, .switches = without(Bound::kFamilies)}}) {
    add("maximum/" + proof.name, [proof](auto& state) { return prove(state, proof); });
  }
  return true;
}();

}  // namespace
}  // namespace cubes::bench
