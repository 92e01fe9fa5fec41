#include "solve/whole_game/whole_game.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <numeric>

#include "common/setup/built_in.h"
#include "reference/reference.h"
#include "solve/cases.h"
#include "solve/core/letter_habits.h"
#include "solve/core/parallel.h"
#include "solve/solve.h"
#include "solve/whole_game/families/merging.h"

namespace cubes::test {
namespace {

/// Few different values, so that letters merge.
Case merging_case(std::uint32_t seed) {
  Case small(seed, 6, 6, 3, 16);
  for (int& value : small.game.values) value %= seed % 3 + 2;
  return small;
}

TEST(Maximum, HasTheReferenceRollsAndGrids) {
  int merged = 0;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    const Case small = seed % 4 == 0 ? Case(seed, 6, 6, 3, 16) : merging_case(seed);
    const Trie trie(small.words);
    const Job job{{.max_grids = kAllGrids}, small.game, trie};
    const Alphabet& alphabet = small.game.alphabet;
    const auto known = summary(reference::Solver(small.game, small.words).maximum(), alphabet);
    const Answer found = find_maximum(job);
    EXPECT_EQ(summary(found, alphabet), known) << seed;
    EXPECT_TRUE(found.proved && found.all_grids_listed && !found.stopped);
    merged += static_cast<int>(!found.merged_letters.empty());

    const Answer top = best_of_top(job, Ranking(small.game), UINT64_MAX);
    EXPECT_EQ(summary(top, alphabet), known) << seed;
    EXPECT_TRUE(top.proved && !top.stopped);
  }
  EXPECT_GT(merged, 100);
}

TEST(Maximum, HasNoScoreWhereTheDiceCannotShowARequiredWord) {
  Game game = make_game();
  game.rules.required = {reference::word_of("jukebox")};  // j, k and b share two dice
  const Answer found = find_maximum({{}, game, built_in_list("common")});
  EXPECT_TRUE(found.proved && !found.score && !found.stopped);
}

TEST(Maximum, CutsTheListAlikeOnAnyThreads) {
  Game game = make_game();
  game.dice.erase(game.dice.begin(), game.dice.begin() + 6);
  std::fill(game.values.begin() + 1, game.values.end(), 1);
  const Trie trie = built_in_list("common");
  const Ranking ranking(game);
  const auto both = [&](int threads) {
    return on_threads(threads, [&] {
      const Answer all = find_maximum({{.max_grids = 40}, game, trie});
      EXPECT_TRUE(all.proved && !all.all_grids_listed && all.plays.size() == 40);
      const Answer top = best_of_top({{.max_grids = 40}, game, trie}, ranking, 3000);
      return std::pair(summary(all, game.alphabet), summary(top, game.alphabet));
    });
  };
  EXPECT_EQ(both(1), both(4));
}

TEST(Maximum, StopsWithAGridAndATrueBound) {
  const Game game = make_game();
  const Trie trie = built_in_list("large");
  for (const int patience : {30, 300, 3000}) {
    std::atomic<int> asked = 0;
    const Answer answer = find_maximum(
        {{.max_grids = 100, .should_stop = [&] { return ++asked > patience; }}, game, trie});
    EXPECT_TRUE(answer.stopped && !answer.proved && !answer.all_grids_listed);
    EXPECT_THAT(answer.upper_bound, testing::Optional(testing::Ge(110)));
    EXPECT_THAT(answer.score, testing::Optional(testing::Le(110)));
    EXPECT_FALSE(answer.plays.empty());
  }
}

TEST(Maximum, StopsWithAGridThatHoldsTheRequiredWord) {
  Game game = make_game();
  game.rules.required = {reference::word_of("ah")};
  std::atomic<int> asked = 0;
  const Answer answer =
      find_maximum({{.should_stop = [&] { return ++asked > 30; }}, game, built_in_list("common")});
  ASSERT_TRUE(answer.stopped && answer.plays.size() == 1);
  EXPECT_THAT(words_in(answer.plays[0].grid, game.alphabet),
              testing::Contains(game.rules.required[0]));
}

TEST(Maximum, AStoppedCountSaysHowFarItCame) {
  Game game = make_game();
  game.dice.resize(10);
  game.values = {};
  std::atomic<int> asked = 0;
  const Trie trie = built_in_list("common");
  const Job job{{.should_stop = [&] { return ++asked > 20'000; }, .count = true}, game, trie};
  const Answer answer = find_maximum(job);
  EXPECT_TRUE(answer.stopped && answer.proved && !answer.count);
  EXPECT_GT(answer.counted_so_far, 100);
}

TEST(Maximum, OfFewThrowsIsFoundRollByRollOnlyIfTheRoundsAreSlow) {
  cubes::Setup setup;
  setup.dictionary.trie = built_in_list("common");
  const auto solve = [&](const std::vector<std::string>& dice, const Rules& rules) {
    setup.game = make_game();
    setup.game.rules = rules;
    setup.game.dice.clear();
    for (const std::string& die : dice)
      setup.game.dice.push_back(long_word(reference::word_of(die)));
    const Answer answer = QuestionSolver(setup).solve({.scope = Scope::kGame});
    EXPECT_EQ(answer.score, find_maximum({{}, setup.game, setup.dictionary.trie}).score);
    EXPECT_TRUE(answer.proved);
    return answer.rounds.empty();
  };
  EXPECT_TRUE(
      solve({"a", "e", "i", "o", "t", "n", "r", "s", "c", "v", "w", "lm"}, {.min_word = 3}));
  EXPECT_FALSE(solve({"ae", "ae", "io", "io", "tn", "tn", "rs", "rs", "c", "v", "w", "l"},
                     {.box = Box{3, 4}}));
}

TEST(Top, AStoppedCountSaysHowFarItCame) {
  Game game = make_game();
  game.values = {};
  game.dice.clear();
  for (const Letter face : reference::word_of("aeinrstldco")) game.dice.push_back({face});
  int asked = 0;
  const Trie trie = built_in_list("common");
  const Job job{{.should_stop = [&] { return ++asked > 200; }, .count = true}, game, trie};
  const Answer answer = on_threads(1, [&] { return best_of_top(job, Ranking(game), 1); });
  EXPECT_TRUE(answer.stopped && answer.proved && !answer.count);
  EXPECT_GT(answer.counted_so_far, 100);
}

TEST(Top, IsProvedOnlyIfNoLaterRollCanBeatIt) {
  const Game game = reference::game_of({5, 1, 1}, {"ab", "bc", "bc", "c"});
  const Trie trie({reference::word_of("bc"), reference::word_of("cb")});
  const Ranking ranking(game);
  const Answer first = best_of_top({{}, game, trie}, ranking, 1);
  EXPECT_EQ(first.score, -1);
  EXPECT_EQ(first.upper_bound, 16);
  EXPECT_FALSE(first.proved || first.stopped);
  const Answer all = best_of_top({{}, game, trie}, ranking, 5);
  EXPECT_EQ(all.score, 8);
  EXPECT_TRUE(all.proved);
}

TEST(Merging, FindsTheVowelsOfEnglish) {
  LetterSet vowels = 0;
  for (const Letter letter : reference::word_of("aeiouy")) vowels |= bit(letter);
  for (const char* list : {"common", "large"}) {
    EXPECT_EQ(find_vowels(built_in_list(list).words()), vowels) << list;
    EXPECT_EQ(find_vowels(built_in_list(list).words(kShortWord)), vowels) << list;
  }
}

TEST(Merging, JoinsNearValuesOnlyWhereEqualOnesAreFew) {
  const Trie trie = built_in_list("common");
  Game game = make_game();
  game.rules.min_word = 3;
  Values& values = game.values;
  EXPECT_EQ(Merging::for_families(trie, game)(reference::word_of("eldcy")),
            reference::word_of("aldbf"));
  std::iota(values.begin(), values.begin() + 27, 0);
  EXPECT_TRUE(Merging(trie, values).groups().empty());
  EXPECT_EQ(Merging::for_families(trie, game)(reference::word_of("bc")), reference::word_of("bb"));
}

TEST(Merging, KeepsApartALetterThatNoShortestWordHasAndThatADieOffersAlone) {
  const Merging merging = Merging::for_families(built_in_list("common"), make_game());
  EXPECT_EQ(merging(reference::word_of("cmv")), reference::word_of("cbf"));
}

TEST(Merging, KeepsTheMostUsedGroups) {
  const Game game = make_game();
  const Merging merging(built_in_list("common"), game.values, 2);
  EXPECT_EQ(merging(reference::word_of("outbuilding")), reference::word_of("aalbaaldalg"));
}

}  // namespace
}  // namespace cubes::test
