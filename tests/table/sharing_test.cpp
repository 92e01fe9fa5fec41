// The ways in which rolls share work, each against rolls solved alone.
#include <gtest/gtest.h>

#include <map>

#include "common/setup/built_in.h"
#include "reference/reference.h"
#include "solve/cases.h"
#include "solve/roll/roll_solver.h"
#include "table/sharing/chunk_solver.h"
#include "table/sharing/spreader.h"
#include "table/sharing/sweeper.h"

namespace cubes::test {
namespace {

/// All the rolls of a small game with few different values, and their optima.
struct SmallChunk {
  explicit SmallChunk(std::uint32_t seed) : small(with_few_values(seed)) {
    const reference::Solver reference(small.game, small.words);
    for (const Roll& roll : rolls) best.push_back(reference.solve(roll, reference::Ties::kOne));
  }

  static Case with_few_values(std::uint32_t seed) {
    Case small(seed, 6, 6, 3, 24);
    for (int& value : small.game.values) value %= seed % 2 + 2;
    return small;
  }

  /// Of the best grid that has a word.
  int loss(std::uint32_t roll) const {
    if (best[roll].plays.empty() || best[roll].plays.front().grid.empty()) return kNoGrid;
    return 2 * value_of(rolls[roll], small.game.values) - *best[roll].score;
  }

  Case small;
  SharedWords words{small.game, Trie(small.words)};
  std::vector<Roll> rolls = reference::ranked_rolls(small.game);
  Neighbours neighbours{rolls};
  Spreader grids{small.game, words.gaps, rolls, neighbours};
  std::vector<Answer> best;
};

TEST(Spreader, CreditsNoRollWithMoreThanItsOptimum) {
  int optimal = 0;
  for (std::uint32_t seed = 0; seed < 1200; ++seed) {
    SmallChunk chunk(seed);
    for (std::uint32_t roll = 0; roll < chunk.rolls.size(); ++roll) {
      if (chunk.loss(roll) == kNoGrid) continue;
      optimal += static_cast<int>(chunk.grids.loss(roll) == chunk.loss(roll));
      chunk.grids.add(roll, chunk.best[roll].plays.front().grid, chunk.loss(roll));
      while (chunk.grids.step()) {
      }
    }
    for (std::uint32_t roll = 0; roll < chunk.rolls.size(); ++roll) {
      EXPECT_EQ(chunk.grids.loss(roll), chunk.loss(roll)) << seed;
    }
  }
  EXPECT_GT(optimal, 1000);
}

TEST(Sweeper, FindsJustTheOptimaWithinItsAllowance) {
  int merged = 0;
  for (std::uint32_t seed = 0; seed < 1200; ++seed) {
    SmallChunk chunk(seed);
    std::map<Roll, std::vector<std::uint32_t>> families;
    for (std::uint32_t roll = 0; roll < chunk.rolls.size(); ++roll) {
      families[chunk.words.merging(chunk.rolls[roll])].push_back(roll);
    }
    const int allowance = static_cast<int>(seed % 11);
    Sweeper sweeper(chunk.words);
    for (const auto& [hand, family] : families) {
      ASSERT_TRUE(sweeper.run({family, allowance, UINT64_MAX, {}}, chunk.grids).complete);
      for (const std::uint32_t roll : family) {
        const bool within = chunk.loss(roll) <= allowance;
        EXPECT_EQ(chunk.grids.loss(roll), within ? chunk.loss(roll) : kNoGrid) << seed;
        merged += static_cast<int>(within && family.size() > 1);
      }
      EXPECT_FALSE(sweeper.run({family, allowance, 0, {}}, chunk.grids).complete);
    }
  }
  EXPECT_GT(merged, 1000);
}

/// Rolls that are hard enough for every kind of sharing to come into play.
TEST(ChunkSolver, AgreesWithRollsSolvedAloneAndGoesOnAfterAStop) {
  const Trie trie = built_in_list("common");
  const std::vector<std::pair<const char*, Rules>> games{
      {"crossword-cubes", {}},
      {"crossword-cubes", {.no_repeats = true, .banned = {long_word(reference::word_of("of"))}}},
      {"crossword-cubes", {.min_word = 3, .use_all = true}},
      {"crossword-cubes-blanks", {}}};
  for (const auto& [name, rules] : games) {
    Game game = make_game(name);
    game.dice.erase(game.dice.begin() + 7, game.dice.begin() + 10);
    game.rules = rules;
    const SharedWords words(game, trie);
    const Chunks chunks(game.dice, words.order, 1000);
    const std::vector<Roll> rolls = chunks.rolls_of(chunks.at_turn(0));
    std::vector<Optimum> optima(rolls.size());
    int asked = 0;
    solve_together(words, rolls, optima, [&] { return ++asked > 2000; });
    EXPECT_GT(std::count(optima.begin(), optima.end(), Optimum()), 0);
    solve_together(words, rolls, optima, {});
    std::vector<Optimum> unswept(rolls.size());
    solve_together(words, rolls, unswept, {}, Switches().set(Bound::kSweeper, Switches::kOff));
    EXPECT_TRUE(unswept == optima);
    RollSolver alone(game, trie);
    for (std::size_t i = 0; i < rolls.size(); ++i) {
      EXPECT_TRUE(optima[i].known());
      EXPECT_EQ(optima[i].score(value_of(rolls[i], game.values)), alone.solve(rolls[i]).score)
          << game.alphabet.spell(rolls[i]);
    }
  }
}

}  // namespace
}  // namespace cubes::test
