// The best grid with the fewest rare words.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "common/setup/built_in.h"
#include "reference/reference.h"
#include "solve/cases.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

using reference::word_of;

/// A small game in which about half of the words are rare. Some cases keep tiles.
struct RareCase : Case {
  explicit RareCase(std::uint32_t seed) : Case(seed, 4, 6, 1, 24, seed % 5 == 0) {
    reference::SmallGames random(seed);
    for (const Word& word : words) {
      if (random.between(0, 1) == 0) rare.insert(word);
    }
    if (seed % 4 == 0) keep = random.scattered_tiles(game, roll);
    known = reference::Solver(game, words)
                .solve(roll, reference::Ties::kAll, reference::kNoFloor, keep);
    for (const Play& play : known.plays)
      counts.insert(count_rare(play.grid, game.alphabet, is_rare));
  }

  /// Whether it lists just one of the reference solver's grids, which has the fewest rare words.
  bool is_solved_with(const Switches& switches) const {
    const Answer answer = RollSolver(game, Trie(words), switches)
                              .solve(roll, {.max_grids = 5, .keep = keep, .is_rare = is_rare});
    if (answer.score != known.score || answer.plays.size() != (known.score ? 1 : 0)) return false;
    const auto is_shown = [&](const Play& play) { return play.grid == answer.plays[0].grid; };
    return !known.score ||
           (std::any_of(known.plays.begin(), known.plays.end(), is_shown) &&
            count_rare(answer.plays[0].grid, game.alphabet, is_rare) == *counts.begin());
  }

  std::set<Word> rare;
  IsRare is_rare = [this](const Word& word) { return rare.contains(word); };
  Grid keep;
  Answer known;
  std::set<int> counts;  ///< Of the rare words in each best grid.
};

TEST(Familiar, GridHasTheFewestRareWordsOfTheReferenceGridsAndATooTightBoundIsCaught) {
  int with_a_choice = 0;
  int caught = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    const RareCase small(seed);
    EXPECT_TRUE(small.is_solved_with({})) << seed;
    EXPECT_TRUE(small.is_solved_with(Switches().set(Bound::kRareWords, Switches::kOff))) << seed;
    caught += static_cast<int>(
        !small.is_solved_with(Switches().set(Bound::kRareWords, Switches::kTooTight)));
    with_a_choice += static_cast<int>(small.counts.size() > 1);
  }
  EXPECT_GT(with_a_choice, 30);
  EXPECT_GT(caught, 0);
}

class FamiliarEnglish : public testing::Test {
 protected:
  Game game_ = make_game();
  RollSolver solver_{game_, built_in_list("large")};
  IsRare is_rare_ = [common = built_in_list("common")](const Word& word) {
    return !common.contains(word);
  };
};

TEST_F(FamiliarEnglish, GridsHaveTheKnownNumberOfRareWords) {
  std::istringstream known(contents(data_path("answers/familiar.tsv")));
  int rows = 0;
  std::string roll;
  for (int score = 0, rare = 0; known >> roll >> score >> rare; ++rows) {
    const Answer answer = solver_.solve(Roll(word_of(roll)), {.is_rare = is_rare_});
    ASSERT_EQ(answer.score, score) << roll;
    EXPECT_EQ(count_rare(answer.plays[0].grid, game_.alphabet, is_rare_), rare) << roll;
  }
  EXPECT_GE(rows, 50);
}

TEST_F(FamiliarEnglish, GridIsTheSameOnEveryTargetEvenWhereTheWorkRunsOut) {
  for (const char* text : {"abeefhlmmnosuz", "**cfghklmqvwxz"}) {
    std::set<Grid> grids;
    on_every_target([&](const std::string& /*target*/) {
      grids.insert(solver_.solve(Roll(word_of(text)), {.is_rare = is_rare_}).plays[0].grid);
    });
    EXPECT_EQ(grids.size(), 1) << text;
  }
}

}  // namespace
}  // namespace cubes::test
