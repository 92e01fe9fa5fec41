// The advisor on small random games, beside the reference solver.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "check/judge.h"
#include "reference/reference.h"
#include "reference/small_games.h"
#include "solve/advice/advisor.h"
#include "support/support.h"

namespace cubes::test {
namespace {

struct SmallHand {
  explicit SmallHand(std::uint32_t seed) {
    reference::SmallGames random(seed);
    Game& game = setup.game;
    game = random.game(5, 7, 1);
    words = random.words(game, 10);
    game.rules = random.rules(words);
    if (seed % 4 == 0) random.add_limits(game.rules, words);
    std::erase_if(words, [](const Word& word) { return word.size() < 2; });
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    setup.dictionary.trie = Trie(words);
    for (const Die& die : game.dice) roll.add(die.front());
  }

  /// The most tiles in any grid, and the best score of those grids; by trying every part.
  std::pair<int, int> fullest() const {
    const reference::Solver solver(setup.game, words);
    const int value = value_of(roll, setup.game.values);
    std::pair best(0, -value);
    for (unsigned chosen = 1; chosen < 1U << roll.size(); ++chosen) {
      Roll part;
      for (int i = 0; i < roll.size(); ++i) {
        if ((chosen >> i & 1U) != 0) part.add(roll[i]);
      }
      if (const auto score = solver.solve(part, reference::Ties::kOne).score) {
        best = std::max(best, {part.size(), *score + value_of(part, setup.game.values) - value});
      }
    }
    return best;
  }

  std::pair<int, int> size_and_score(const Grid& grid) const {
    return {static_cast<int>(grid.tiles().size()), judge(setup, grid, roll).score};
  }

  cubes::Setup setup{{Game(), latin(), "small"}};
  std::vector<Word> words;
  Roll roll;
};

TEST(Advisor, LeavesTheFewestTilesOver) {
  int partial_grids = 0;
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    SmallHand small(seed);
    small.setup.game.rules.use_all = true;
    const Answer answer =
        Advisor(small.setup).advise({.hand = small.roll, .alternatives = true}).answer;
    if (answer.score) continue;
    ASSERT_TRUE(answer.partial_proved);
    ASSERT_EQ(small.size_and_score(answer.partial), small.fullest());
    FullestGridFinder unbounded(small.setup.game, small.setup.dictionary.trie, false);
    ASSERT_EQ(unbounded.find(small.roll, {}).grid, answer.partial);
    if (answer.partial.empty()) continue;
    ASSERT_TRUE(judge(small.setup, answer.partial).legal());
    ++partial_grids;
  }
  EXPECT_GT(partial_grids, 100);
}

TEST(Advisor, ShowsOneGridHoweverManyAreListed) {
  int cut_lists = 0;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    const SmallHand small(seed);
    const Answer all = reference::Solver(small.setup.game, small.words).solve(small.roll);
    Advisor advisor(small.setup);
    const Grid alone =
        advisor.advise({.hand = small.roll, .check_all_listed = false, .familiar = true})
            .shown_grid();
    for (const int most : {1, 3}) {
      const Advice advice =
          advisor.advise({.hand = small.roll, .max_grids = most, .count = true, .familiar = true});
      const Answer& answer = advice.answer;
      ASSERT_EQ(advice.shown_grid(), alone);
      ASSERT_EQ(answer.score, all.score);
      ASSERT_EQ(answer.count, all.count);
      ASSERT_EQ(std::ssize(answer.plays), std::min<std::ptrdiff_t>(most, std::ssize(all.plays)));
      ASSERT_EQ(answer.all_grids_listed, std::ssize(all.plays) <= most);
      std::vector<std::string> texts;
      texts.reserve(answer.plays.size());
      for (const Play& play : answer.plays)
        texts.push_back(play.grid.text(small.setup.game.alphabet));
      ASSERT_EQ(std::adjacent_find(texts.begin(), texts.end(), std::greater_equal()), texts.end());
      cut_lists += answer.all_grids_listed ? 0 : 1;
    }
  }
  EXPECT_GT(cut_lists, 100);
}

}  // namespace
}  // namespace cubes::test
