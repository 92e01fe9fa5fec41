#include "rolls/odds.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "reference/small_games.h"
#include "rolls/random_throws.h"
#include "rolls/roll_tree.h"

namespace cubes {
namespace {

using reference::for_each_throw;
using reference::game_of;
using reference::SmallGames;
using reference::word_of;

TEST(Odds, CountsThrowsAsBruteForceDoes) {
  SmallGames random(3);
  for (int i = 0; i < 300; ++i) {
    SCOPED_TRACE(i);
    const Game game = random.game(7, 6, 4);
    const Odds odds(game.dice);
    std::map<Roll, Throws> by_roll;
    std::vector<Throws> by_value(odds.throws_by_value(game.values).size());
    Throws all = 0;
    for_each_throw(game.dice, [&](const Roll& roll) {
      ++by_roll[roll];
      ++by_value.at(value_of(roll, game.values));
      ++all;
    });
    ASSERT_EQ(odds.throws(), all);
    ASSERT_EQ(odds.throws_by_value(game.values), by_value);
    for (const auto& [roll, throws] : by_roll) ASSERT_EQ(odds.throws_of(roll), throws);
  }
}

TEST(Odds, TellsWhichTilesCanBeShown) {
  SmallGames random(4);
  for (int i = 0; i < 2000; ++i) {
    SCOPED_TRACE(i);
    const Game game = random.game(5, 5, 3);
    Roll tiles;
    for (int n = random.between(0, 6); n > 0; --n) {
      tiles.add(random.between(0, game.alphabet.size()));
    }
    bool shown = false;
    for_each_throw(game.dice, [&](const Roll& roll) { shown = shown || roll.holds(tiles); });
    const bool is_throw = shown && tiles.size() == std::ssize(game.dice);
    ASSERT_EQ(Odds(game.dice).throws_of(tiles) > 0, is_throw);
    ASSERT_EQ(why_impossible(game, tiles).has_value(), !is_throw);
  }
}

TEST(Odds, NamesTheLettersThatTooFewDiceHave) {
  const Game game = game_of({1, 1, 1, 1, 1}, {"ab", "bc", "d", "d*"});
  const auto why = [&](const char* roll) { return why_impossible(game, Roll(word_of(roll))); };
  EXPECT_EQ(why("abcd"), "it needs 3 dice with a, b or c, and only 2 have one");
  EXPECT_EQ(why("**ab"), "it needs 2 dice with a blank, and only 1 has one");
  EXPECT_EQ(why("abde"), "no die has e");
  EXPECT_EQ(why("abd"), "it has 3 tiles, and the game has 4 dice");
}

TEST(Odds, CountsPastSixtyFourBits) {
  Die die(50, 1);
  die.resize(100, 2);
  const Odds odds(Dice(kMaxDice, die));
  EXPECT_EQ(fmt::to_string(odds.throws()), "100000000000000000000000000000000");
  // C(16, 8) * 50^16
  EXPECT_EQ(fmt::to_string(odds.throws_of(Roll(word_of("aaaaaaaabbbbbbbb")))),
            "19638061523437500000000000000000");
}

TEST(RandomThrows, FollowSplitMix64) {
  EXPECT_EQ(split_mix(0, 0), 0xe220a8397b1dcdafU);
  EXPECT_EQ(split_mix(0, 1), 0x6e789e6aa1b965f4U);
}

TEST(RandomThrows, ComeAsOftenAsTheOddsSay) {
  const Game game = game_of({1, 1, 1, 1}, {"aab", "bc*", "abcd"});
  const Odds odds(game.dice);
  std::map<Roll, int> seen;
  for (int i = 0; i < 36'000; ++i) ++seen[random_throw(game.dice, 7, i)];
  for_each_throw(game.dice, [&](const Roll& roll) {
    const double expected = 1000 * static_cast<double>(odds.throws_of(roll));
    EXPECT_NEAR(seen[roll], expected, 4 * std::sqrt(expected));
  });
}

TEST(RandomThrows, OfNearbySeedsHaveNothingInCommon) {
  const Game game = game_of(std::vector(16, 1), {kMaxDice, "abcdefghijklmnop"});
  std::set<Roll> rolls;
  for (int i = 0; i < 100; ++i) rolls.insert(random_throw(game.dice, i / 10, i % 10));
  EXPECT_EQ(rolls.size(), 100);
}

}  // namespace
}  // namespace cubes
