#include "rolls/ranking.h"

#include <gmock/gmock.h>

#include <set>

#include "common/game/error.h"
#include "reference/small_games.h"
#include "support/support.h"

namespace cubes {
namespace {

using reference::for_each_throw;
using reference::game_of;
using reference::SmallGames;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Roll> by_brute_force(const Game& game) {
  std::set<std::pair<int, Roll>> sorted;
  for_each_throw(game.dice,
                 [&](const Roll& roll) { sorted.emplace(-value_of(roll, game.values), roll); });
  std::vector<Roll> rolls;
  rolls.reserve(sorted.size());
  for (const auto& [value, roll] : sorted) rolls.push_back(roll);
  return rolls;
}

std::vector<Roll> listed(const Ranking& ranking, std::uint64_t first = 0) {
  std::vector<Roll> rolls;
  ranking.visit(first, [&](const Roll& roll) {
    rolls.push_back(roll);
    return true;
  });
  return rolls;
}

/// The game of tests/data/ranking-v1.bin.
Game sample_game() { return game_of({1, 3, 0, 7}, {"abc", "cd*", "aad"}); }

TEST(Ranking, AgreesWithBruteForce) {
  SmallGames random(5);
  for (int i = 0; i < 300; ++i) {
    SCOPED_TRACE(i);
    const Game game = random.game(9, 6, 5);
    const std::vector<Roll> rolls = by_brute_force(game);
    const Ranking ranking = read_ranking(pack_ranking(Ranking(game), game), "file", game);
    ASSERT_EQ(ranking.size(), rolls.size());
    ASSERT_EQ(ranking.set().size(), rolls.size());
    for (std::size_t rank = 0; rank < rolls.size(); ++rank) {
      ASSERT_EQ(ranking.roll_at(rank), rolls[rank]);
      ASSERT_EQ(ranking.rank_of(rolls[rank]), rank);
    }
    const int first = random.between(0, static_cast<int>(rolls.size()));
    ASSERT_EQ(listed(ranking, first), std::vector(rolls.begin() + first, rolls.end()));

    Roll other = rolls.back();
    if (random.between(0, 3) > 0) other.remove(other[0]);
    if (random.between(0, 3) > 0) other.add(random.between(0, game.alphabet.size()));
    ASSERT_EQ(ranking.rank_of(other).has_value(),
              std::count(rolls.begin(), rolls.end(), other) > 0);
  }
}

TEST(Ranking, HoldsTheMostRollsAndTheHighestValuesThatCanBe) {
  Game game;
  Die die = {kBlank};
  for (Letter letter = 1; letter <= kMaxAlphabet; ++letter) {
    game.values[letter] = kMaxValue;
    die.push_back(letter);
  }
  game.dice.assign(kMaxDice, die);
  const Ranking ranking(game);
  EXPECT_EQ(ranking.size(), 41'648'951'840'265U);               // C(56, 16)
  EXPECT_EQ(ranking.count_above(15'999), 29'749'251'314'475U);  // C(55, 16)
  EXPECT_EQ(ranking.roll_at(ranking.size() - 1).count(kBlank), kMaxDice);
  EXPECT_EQ(ranking.rank_of(ranking.roll_at(30'000'000'000'000U)), 30'000'000'000'000U);
}

TEST(Ranking, RefusesWhatOutgrowsItsLimits) {
  const Game game = sample_game();
  EXPECT_THAT([&] { return RollSet(game.dice, 8); },
              ThrowsMessage<InputError>(HasSubstr("too varied")));
  EXPECT_THAT([&] { return Ranking(RollSet(game.dice), game.values, 8); },
              ThrowsMessage<InputError>(HasSubstr("too many different values")));
}

TEST(RankingFile, OfVersionOneStillOpens) {
  const std::string bytes = test::contents(test::data_path("ranking-v1.bin"));
  EXPECT_EQ(listed(read_ranking(bytes, "file", sample_game())), by_brute_force(sample_game()));
}

TEST(RankingFile, IsTheSameForDiceInAnotherOrder) {
  const Game game = game_of({1, 3, 0, 7}, {"ada", "cba", "*dc"});
  EXPECT_EQ(pack_ranking(Ranking(game), game), pack_ranking(Ranking(sample_game()), sample_game()));
}

TEST(RankingFile, IsRefusedForOtherDiceValuesOrLetters) {
  const std::string bytes = pack_ranking(Ranking(sample_game()), sample_game());
  std::vector<Game> others(3, sample_game());
  others[0].dice[0][0] = 4;
  others[1].values[3] = 1;
  others[2].alphabet.glyphs[3] = {"é", "É"};
  for (const Game& other : others) {
    EXPECT_THAT([&] { return read_ranking(bytes, "file", other); },
                ThrowsMessage<InputError>(HasSubstr("cubes-rolls --out")));
  }
}

// A checksum does not stop a forged file, so whatever is adopted must be safe to walk.
TEST(RollSet, AdoptsOnlySortedRollsOfTheRightLength) {
  const Game game = sample_game();
  const RollSet set(game.dice);
  SmallGames random(6);
  int refused = 0;
  for (int i = 0; i < 3000; ++i) {
    std::vector<RollSet::Node> nodes = set.nodes();
    RollSet::Node& node = nodes[random.between(0, static_cast<int>(set.root()))];
    *std::array{&node.letter, &node.with, &node.without}[i % 3] =
        random.between(0, static_cast<int>(nodes.size()));
    const std::optional<RollSet> adopted = RollSet::adopt(nodes, game);
    refused += adopted ? 0 : 1;
    if (!adopted) continue;
    const Ranking ranking(*adopted, game.values);
    std::uint64_t rank = 0;
    for (const Roll& roll : listed(ranking)) {
      ASSERT_EQ(roll.size(), 3);
      ASSERT_LE(roll[2], game.alphabet.size());
      ASSERT_EQ(ranking.rank_of(roll), rank++);
    }
  }
  EXPECT_GT(refused, 2000);
  EXPECT_FALSE(RollSet::adopt({}, game));
}

}  // namespace
}  // namespace cubes
