#include "solve/jobs/maximum.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <numeric>

#include "common/input/games.h"
#include "reference/reference.h"
#include "solve/cases.h"
#include "solve/families/letter_habits.h"
#include "solve/families/merging.h"
#include "solve/jobs/in_order.h"
#include "solve/jobs/top.h"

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
    const Job job{small.game, trie, kAllGrids};
    const Alphabet& alphabet = small.game.alphabet;
    const auto known = summary(reference::Solver(small.game, small.words).maximum(), alphabet);
    const Maximum found = find_maximum(job);
    EXPECT_EQ(summary(found.answer, alphabet), known) << seed;
    EXPECT_TRUE(found.answer.proved && found.answer.all_grids_listed && !found.answer.stopped);
    merged += static_cast<int>(!found.merged_letters.empty());

    const Answer top = best_of_top(job, Ranking(small.game), UINT64_MAX);
    EXPECT_EQ(summary(top, alphabet), known) << seed;
    EXPECT_TRUE(top.proved && !top.stopped);
  }
  EXPECT_GT(merged, 100);
}

TEST(Maximum, BothStrategiesHaveTheReferenceGridsAndCountUnderLimits) {
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    Case small(seed, 5, 5, 2, 16, seed % 3 != 0);
    if (seed % 2 == 0) small.game.rules.min_word = 3;
    const Trie trie(small.words);
    const Answer known = reference::Solver(small.game, small.words).maximum();
    for (const auto strategy : {maximum_by_families, maximum_by_word_sets}) {
      EXPECT_EQ(summary(strategy({small.game, trie, kAllGrids}).answer, small.game.alphabet),
                summary(known, small.game.alphabet))
          << seed;
      const Answer counted = strategy({.game = small.game, .trie = trie, .count = true}).answer;
      EXPECT_TRUE(counted.proved && counted.score == known.score) << seed;
      EXPECT_EQ(counted.count, known.count) << seed;
    }
  }
}

TEST(Maximum, BothStrategiesAgreeInEnglish) {
  const Trie trie = built_in_list("common");
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 5, game.dice.begin() + 9);
  for (const int min_word : {4, 5}) {
    game.rules.min_word = min_word;
    EXPECT_EQ(summary(maximum_by_word_sets({game, trie, kAllGrids}).answer, game.alphabet),
              summary(maximum_by_families({game, trie, kAllGrids}).answer, game.alphabet));
  }
}

TEST(Maximum, HasNoScoreWhereTheDiceCannotShowARequiredWord) {
  Game game = make_game();
  game.rules.required = {reference::word_of("jukebox")};  // j, k and b share two dice
  const Maximum found = find_maximum({game, built_in_list("common")});
  EXPECT_TRUE(found.answer.proved && !found.answer.score && found.rounds.empty());
}

TEST(Maximum, CutsTheListAlikeOnAnyThreads) {
  Game game = make_game();
  game.dice.erase(game.dice.begin(), game.dice.begin() + 6);
  std::fill(game.values.begin() + 1, game.values.end(), 1);
  const Trie trie = built_in_list("common");
  const Ranking ranking(game);
  const auto both = [&](int threads) {
    return on_threads(threads, [&] {
      const Answer all = find_maximum({game, trie, 40}).answer;
      EXPECT_TRUE(all.proved && !all.all_grids_listed && all.plays.size() == 40);
      const Answer top = best_of_top({game, trie, 40}, ranking, 3000);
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
    const Answer answer =
        find_maximum({game, trie, 100, [&] { return ++asked > patience; }}).answer;
    EXPECT_TRUE(answer.stopped && !answer.proved && !answer.all_grids_listed);
    EXPECT_THAT(answer.upper_bound, testing::Optional(testing::Ge(110)));
    EXPECT_THAT(answer.score, testing::Optional(testing::Le(110)));
    EXPECT_FALSE(answer.plays.empty());
  }
}

TEST(Top, IsProvedOnlyIfNoLaterRollCanBeatIt) {
  const Game game = reference::game_of({5, 1, 1}, {"ab", "bc", "bc", "c"});
  const Trie trie({reference::word_of("bc"), reference::word_of("cb")});
  const Ranking ranking(game);
  const Answer first = best_of_top({game, trie}, ranking, 1);
  EXPECT_EQ(first.score, -1);
  EXPECT_EQ(first.upper_bound, 16);
  EXPECT_FALSE(first.proved || first.stopped);
  const Answer all = best_of_top({game, trie}, ranking, 5);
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
  Values values = make_game().values;
  EXPECT_EQ(Merging::for_families(trie, values, {}).groups(), Merging(trie, values).groups());
  std::iota(values.begin(), values.begin() + 27, 0);
  EXPECT_TRUE(Merging(trie, values).groups().empty());
  EXPECT_EQ(Merging::for_families(trie, values, {})(reference::word_of("bc")),
            reference::word_of("bb"));
}

TEST(Merging, KeepsTheMostUsedGroups) {
  const Game game = make_game();
  const Merging merging(built_in_list("common"), game.values, 2);
  EXPECT_EQ(merging(reference::word_of("outbuilding")), reference::word_of("aalbaaldalg"));
}

}  // namespace
}  // namespace cubes::test
