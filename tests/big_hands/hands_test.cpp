// Whole hands of 17 to 300 tiles. Player::solve has every grid judged.
#include "big_hands/players.h"

namespace cubes::test {
namespace {

Hand repeated(const Hand& some, int size) {
  Hand hand;
  for (int i = 0; i < size; ++i) hand.add(some[i % some.size()]);
  return hand;
}

int longer_side(const Answer& answer) {
  const Grid& grid = answer.plays.at(0).grid;
  return std::max(grid.rows(), grid.columns());
}

TEST(BigHands, OpeningHandsAreLaidWithinNineByNine) {
  Player player(make_game("bananagrams"), built_in());
  int compact = 0;
  for (int i = 0; i < 100; ++i) {
    const Answer answer = player.solve(drawn(21, i));
    EXPECT_TRUE(answer.proved);
    compact += answer.score && longer_side(answer) <= 9 ? 1 : 0;
  }
  EXPECT_GE(compact, 95);
}

TEST(BigHands, TheWholeBagLosesNothingWithin24By24) {
  const Game game = make_game();
  const Answer answer = Player(game, built_in()).solve(drawn(144, 0), {});
  EXPECT_EQ(answer.score, 2 * value_of(drawn(144, 0), game.values));
  EXPECT_LE(longer_side(answer), 24);
}

TEST(BigHands, EveryHouseRuleIsKept) {
  for (const char* name : {"bananagrams", "crossword-cubes"}) {
    for (int i = 0; i < 6; ++i) {
      Game game = make_game(name);
      game.rules.use_all = true;
      game.rules.min_word = 2 + i % 3;
      game.rules.no_repeats = i % 2 == 0;
      game.rules.banned = {long_word(reference::word_of("et")),
                           long_word(reference::word_of("qi"))};
      Hand hand = drawn(30 + 15 * i, i);
      for (int n = 0; n < i; ++n) hand.add(kBlank);
      EXPECT_TRUE(Player(game, built_in()).solve(hand).score) << name << i;
    }
  }
}

TEST(BigHands, TheMostTilesAreLaid) {
  Player player(make_game("bananagrams"), built_in());
  EXPECT_TRUE(player.solve(repeated(drawn(144, 0), kMaxTiles), {}).score);
  EXPECT_TRUE(player.solve(repeated(hand_of("*"), kMaxTiles), {}).score);
  // The only grid is a staircase, 150 cells each way.
  EXPECT_TRUE(Player(make_game("bananagrams"), list_of("ab"))
                  .solve(repeated(hand_of("ab"), kMaxTiles), {})
                  .score);
}

TEST(BigHands, AListOfLongWordsAlone) {
  Player player(make_game("bananagrams"), list_of("abcdefghijklmnopqrs stuvwxyzabcdefghij"));
  EXPECT_TRUE(player.solve(hand_of("abcdefghijklmnopqrstuvwxyzabcdefghij")).score);
}

TEST(BigHands, AHandWithNoWordScoresMinusItsValue) {
  const Answer answer = Player(make_game(), built_in()).solve(repeated(hand_of("q"), 20));
  EXPECT_TRUE(answer.proved);
  EXPECT_EQ(answer.score, -200);
}

TEST(BigHands, WithNoSolutionTheFewestTilesAreLeftOver) {
  const Hand hand = hand_of("aadeeeilmnnooqrrsttvw");
  Player player(make_game("bananagrams"), built_in("common"));
  const Answer answer = player.solve(hand, {.alternatives = true});
  EXPECT_TRUE(answer.proved && !answer.score && answer.partial_proved);
  EXPECT_EQ(player.verdict(answer.partial, hand, false).unused, hand_of("q"));
}

TEST(BigHands, WhatIsNeitherFoundNorRuledOutIsNotProved) {
  // Each word can be laid, but none crosses the other.
  const Answer answer =
      Player(make_game("bananagrams"), list_of("abcdefghi jklmnopqrs"))
          .solve(hand_of("abcdefghijklmnopqrs"), {.alternatives = true, .steps = kFewSteps});
  EXPECT_FALSE(answer.score || answer.proved || answer.stopped || answer.partial_proved);
  EXPECT_EQ(answer.upper_bound, 0);
  EXPECT_EQ(answer.partial.tiles().size(), 10U);
}

TEST(BigHands, FamiliarWordsCostNoScore) {
  const Dictionary common = built_in("common");
  for (const char* name : {"bananagrams", "crossword-cubes"}) {
    Player player(make_game(name), built_in());
    const Hand hand = hand_of("aabdeeehimnnoorsstttw");
    const auto rare_words = [&](const Answer& answer) {
      const auto words = player.verdict(answer.plays.at(0).grid, hand, false).words;
      return std::count_if(words.begin(), words.end(), [&](const LaidWord& word) {
        return !common.trie.contains(Word(word.letters));
      });
    };
    const Answer plain = player.solve(hand, {});
    const auto is_rare = [&](const Word& word) { return !common.contains(word); };
    const Answer familiar = player.solve(hand, {.is_rare = is_rare});
    EXPECT_EQ(familiar.score, plain.score);
    EXPECT_GT(rare_words(plain), 0);
    EXPECT_EQ(rare_words(familiar), 0);
  }
}

TEST(BigHands, AnAnswerDependsOnNeitherEarlierHandsNorTheProcessor) {
  Player used(make_game(), built_in());
  for (int i = 0; i < 3; ++i) {
    const Answer first = used.solve(drawn(25, i));
    on_every_target([&](const std::string& target) {
      const Answer again = Player(make_game(), built_in()).solve(drawn(25, i));
      EXPECT_EQ(again.plays.at(0).grid, first.plays.at(0).grid) << target;
      EXPECT_EQ(again.nodes, first.nodes) << target;
    });
  }
}

TEST(BigHands, TheWorkIsFixedUnlessItMayGoOnUntilStopped) {
  const Hand hand = hand_of("abcdghhijjnoprtttuvxx");  // far from its bound
  Player player(make_game(), built_in());
  const Answer fixed = player.solve(hand);
  EXPECT_FALSE(fixed.proved || fixed.stopped);
  EXPECT_LT(fixed.nodes, kFewSteps * 11 / 10);

  std::uint64_t done = 0;
  const Answer longer = player.solve(hand, {.should_stop = [&] { return done > 2 * kFewSteps; },
                                            .report = [&](const Progress& now) { done = now.done; },
                                            .until_stopped = true,
                                            .steps = kFewSteps});
  EXPECT_TRUE(longer.stopped);
  EXPECT_GT(longer.nodes, 2 * kFewSteps);
  EXPECT_GE(longer.score, fixed.score);
}

TEST(BigHands, ASearchThatIsStoppedAtOnceStillHasAGrid) {
  const Answer answer =
      Player(make_game(), built_in()).solve(drawn(144, 0), {.should_stop = [] { return true; }});
  EXPECT_TRUE(answer.stopped);
  EXPECT_GT(answer.score, 0);
}

}  // namespace
}  // namespace cubes::test
