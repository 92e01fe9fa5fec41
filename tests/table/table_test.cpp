#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "reference/reference.h"
#include "solve/cases.h"
#include "table/chunks.h"
#include "table/sample.h"
#include "table/sharing/chunk_solver.h"
#include "table/store/chunk_result.h"

namespace cubes::test {
namespace {

TEST(Chunks, HoldEachRollOnceWithTheReferenceOptimum) {
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    Case small(seed, 6, 6, 3, 16);
    for (int& value : small.game.values) value %= seed % 2 == 0 ? 3 : kMaxValue;
    const Game& game = small.game;
    const Trie trie(small.words);
    const reference::Solver reference(game, small.words);
    const SharedWords words(game, trie);
    const Chunks chunks(game.dice, words.order, 1 + seed % 40);
    std::multiset<Roll> seen;
    for (std::uint64_t turn = 0; turn < chunks.count(); ++turn) {
      const std::uint64_t chunk = chunks.at_turn(turn);
      const std::vector<Roll> rolls = chunks.rolls_of(chunk);
      std::vector<Optimum> optima(chunks.size_of(chunk));
      solve_together(words, rolls, optima, {});
      for (std::size_t i = 0; i < rolls.size(); ++i) {
        seen.insert(rolls[i]);
        const Chunks::Place place = *chunks.locate(rolls[i]);
        EXPECT_TRUE(optima[i].known() && place.chunk == chunk && place.index == i) << seed;
        EXPECT_EQ(optima[i].score(value_of(rolls[i], game.values)),
                  reference.solve(rolls[i], reference::Ties::kOne).score)
            << seed;
      }
    }
    const std::vector<Roll> all = reference::ranked_rolls(game);
    EXPECT_EQ(seen, std::multiset(all.begin(), all.end())) << seed;
  }
}

TEST(OptimaStore, KeepsAnyOptimumAndAnyCount) {
  std::vector<Optimum> optima{Optimum(), Optimum::no_solution()};
  for (const int loss : {0, 252, 253, 254, 509, 3 * kMaxDice * kMaxValue}) {
    optima.push_back(Optimum::losing(loss));
  }
  EXPECT_EQ(decode(encode(optima)), optima);
  EXPECT_EQ(encode({Optimum::losing(252)}).size(), 1);

  Distribution distribution;
  distribution.add(3, 6, Throws{1} << 100);
  distribution.add(3, -3, 7);
  distribution.add(3, std::nullopt, 2);
  EXPECT_EQ(Distribution::parse(distribution.text()), distribution);
  EXPECT_EQ(distribution.no_loss.rolls, 1);
}

TEST(Sample, HasTextbookIntervals) {
  Distribution sample;
  for (int score = 1; score <= 100; ++score) sample.add(0, score, 1);
  const auto is = [](double value, double low, double high) {
    using testing::DoubleNear;
    return testing::FieldsAre(DoubleNear(value, 1e-3), DoubleNear(low, 1e-3),
                              DoubleNear(high, 1e-3));
  };
  EXPECT_THAT(estimate_mean(sample), is(50.5, 44.814, 56.186));
  EXPECT_THAT(estimate_percentile(sample, 50), is(50, 40, 61));
  EXPECT_THAT(estimate_share(50, 100), is(0.5, 0.4038, 0.5962));
  EXPECT_THAT(estimate_share(0, 100), is(0, 0, 0.0370));
}

}  // namespace
}  // namespace cubes::test
