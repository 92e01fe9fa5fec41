// The best of the first rolls, against the reference solver, under limits and with counts.
#include "solve/whole_game/whole_game.h"

#include <gtest/gtest.h>

#include <set>

#include "whole_game/games.h"

namespace cubes::test {
namespace {

TEST(Top, HasTheReferenceScoreAndCountsASharedGridOnce) {
  int shared = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const SmallGame small(seed);
    const reference::Solver solver(small.game, small.words);
    std::vector<Roll> rolls = reference::ranked_rolls(small.game);
    if (seed % 2 == 0) rolls.resize(rolls.size() / 2 + 1);
    std::optional<int> best;
    std::vector<Grid> grids;
    for (const Roll& roll : rolls) {
      const Answer answer = solver.solve(roll);
      if (answer.score > best) grids.clear();
      best = std::max(best, answer.score);
      for (const Play& play : answer.plays) {
        if (answer.score == best && !play.grid.empty()) grids.push_back(play.grid);
      }
    }
    const std::size_t different = std::set(grids.begin(), grids.end()).size();
    shared += static_cast<int>(different < grids.size());

    const Trie trie(small.words);
    const Job job{{.count = true}, small.game, trie};
    const Answer top = best_of_top(job, Ranking(small.game), rolls.size());
    EXPECT_EQ(top.score, best);
    EXPECT_EQ(top.count, different);
    EXPECT_FALSE(top.stopped);
    const std::optional<int> maximum = solver.maximum().score;
    EXPECT_GE(top.upper_bound, maximum);
    EXPECT_TRUE(!top.proved || best == maximum);
  }
  EXPECT_GT(shared, 10);
}

}  // namespace
}  // namespace cubes::test
