// Each bound may be switched off without changing an answer, and would be caught if too tight.
#include <gtest/gtest.h>

#include "common/input/games.h"
#include "reference/reference.h"
#include "rolls/random_throws.h"
#include "solve/cases.h"
#include "solve/jobs/maximum.h"
#include "solve/search/roll_solver.h"

namespace cubes::test {
namespace {

class EachBound : public testing::TestWithParam<int> {
 protected:
  static Switches with(int leeway) { return Switches().set(kBounds[GetParam()].bound, leeway); }

  /// In how many small games the maximum or its grids differ from the reference solver's.
  static int wrong_games(const Switches& switches) {
    int wrong = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
      const Case small(seed, 4, 6, 2, 12);
      const Trie trie(small.words);
      const Job job{.game = small.game, .trie = trie, .max_grids = kAllGrids, .switches = switches};
      wrong += static_cast<int>(
          summary(find_maximum(job).answer, small.game.alphabet) !=
          summary(reference::Solver(small.game, small.words).maximum(), small.game.alphabet));
    }
    return wrong;
  }
};

TEST_P(EachBound, OffGivesTheReferenceAnswers) { EXPECT_EQ(wrong_games(with(Switches::kOff)), 0); }

TEST_P(EachBound, TooTightByOneIsCaught) { EXPECT_GT(wrong_games(with(Switches::kTooTight)), 0); }

TEST_P(EachBound, OffGivesTheSameGridsForLargeRolls) {
  const Trie trie = built_in_list("common");
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 3, game.dice.begin() + 6);
  RollSolver on(game, trie);
  RollSolver off(game, trie, with(Switches::kOff));
  for (int i = 0; i < 10; ++i) {
    const Roll roll = random_throw(game.dice, 3, i);
    EXPECT_EQ(summary(on.solve(roll, {kAllGrids}), game.alphabet),
              summary(off.solve(roll, {kAllGrids}), game.alphabet));
  }
}

INSTANTIATE_TEST_SUITE_P(Bounds, EachBound, testing::Range<int>(0, kBounds.size()),
                         [](const auto& info) { return std::string(kBounds[info.param].name); });

// Few short words make long, thin grids, which reach the edges of the shape bound's small board.
TEST(Shapes, LoseNoGridThatOutgrowsTheirBoard) {
  int wide = 0;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    reference::SmallGames random(seed);
    Game game = reference::game_of({1, 1, 2}, {});
    game.rules.min_word = seed % 5 == 0 ? 3 : 2;
    const Trie trie(random.words(game, 7));
    Roll roll;
    for (int n = random.between(14, kMaxDice); n > 0; --n) roll.add(random.between(1, 3));
    const Query query{.max_grids = kAllGrids, .at_least = 2 * value_of(roll, game.values) - 2};
    const Answer with = RollSolver(game, trie).solve(roll, query);
    const Answer without =
        RollSolver(game, trie, Switches().set(Bound::kShapes, Switches::kOff)).solve(roll, query);
    EXPECT_EQ(summary(with, game.alphabet), summary(without, game.alphabet)) << seed;
    for (const Play& play : without.plays) wide += static_cast<int>(play.grid.columns() > 7);
  }
  EXPECT_GT(wide, 0);
}

}  // namespace
}  // namespace cubes::test
