// Whole questions on small random games, beside the reference solver.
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
#include "rolls/ranking.h"
#include "solve/solve.h"
#include "support/support.h"

namespace cubes::test {
namespace {

struct SmallHand {
  explicit SmallHand(std::uint32_t seed, int faces = 1) {
    reference::SmallGames random(seed);
    Game& game = setup.game;
    game = random.game(5, faces == 1 ? 7 : 5, faces);
    words = random.words(game, 10);
    game.rules = random.rules(words);
    if (seed % 4 == 0) random.add_limits(game.rules, words);
    std::erase_if(words, [](const Word& word) { return word.size() < 2; });
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    setup.dictionary.trie = Trie(words);
    for (const Die& die : game.dice) roll.add(die.front());
  }

  /// Takes every third word for an offensive one.
  void avoid_some_words() {
    const std::vector<Word>& required = setup.game.rules.required;
    std::vector<LongWord> avoided;
    for (std::size_t i = 0; i < words.size(); i += 3) {
      if (std::ranges::count(required, words[i]) == 0) avoided.push_back(long_word(words[i]));
    }
    setup.avoided = WordSubset(setup.dictionary.trie, avoided);
  }

  std::ptrdiff_t polite_grids(const Answer& answer) const {
    return std::ranges::count_if(answer.plays,
                                 [&](const Play& play) { return !setup.is_offensive(play.grid); });
  }

  /// Expects the reference solver's score and count, and as few offensive grids as can be. Returns
  /// whether there was a choice.
  bool expect_polite(const Answer& answer, const Answer& all, std::ptrdiff_t most) const {
    const std::ptrdiff_t polite = polite_grids(all);
    EXPECT_EQ(answer.score, all.score);
    EXPECT_EQ(answer.count, all.count);
    EXPECT_EQ(std::ssize(answer.plays), std::min(most, std::ssize(all.plays)));
    EXPECT_EQ(answer.all_grids_listed, std::ssize(all.plays) <= most);
    EXPECT_EQ(polite_grids(answer), std::min(most, polite));
    EXPECT_EQ(setup.is_offensive(answer.shown_grid()), polite == 0 && !all.plays.empty());
    return polite > 0 && polite < std::ssize(all.plays);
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

  /// The most of these tiles that any grid holds; by trying every part of them.
  std::size_t most_kept(const Grid& keep) const {
    const reference::Solver solver(setup.game, words);
    std::size_t most = 0;
    for (unsigned chosen = 1; chosen < 1U << keep.tiles().size(); ++chosen) {
      std::vector<Tile> part;
      for (std::size_t i = 0; i < keep.tiles().size(); ++i) {
        if ((chosen >> i & 1U) != 0) part.push_back(keep.tiles()[i]);
      }
      if (solver.solve(roll, reference::Ties::kOne, reference::kNoFloor, Grid(part)).score)
        most = std::max(most, part.size());
    }
    return most;
  }

  std::pair<int, int> size_and_score(const Grid& grid) const {
    return {static_cast<int>(grid.tiles().size()), judge(setup, grid, roll).score};
  }

  cubes::Setup setup{Game(), latin()};
  std::vector<Word> words;
  Roll roll;
};

TEST(Solve, LeavesTheFewestTilesOver) {
  int partial_grids = 0;
  int caught = 0;
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    SmallHand small(seed);
    small.setup.game.rules.use_all = true;
    const Answer answer =
        QuestionSolver(small.setup).solve({.hand = small.roll, .alternatives = true});
    if (answer.score) continue;
    ASSERT_TRUE(answer.partial_proved);
    ASSERT_EQ(small.size_and_score(answer.partial), small.fullest());
    const auto with_leeway = [&](int leeway) {
      return FullestGridFinder(small.setup.game, small.setup.dictionary.trie,
                               Switches().set(Bound::kFewestLeftOver, leeway))
          .find(small.roll, {})
          .first;
    };
    ASSERT_EQ(with_leeway(Switches::kOff), answer.partial);
    caught +=
        static_cast<int>(small.size_and_score(with_leeway(Switches::kTooTight)) != small.fullest());
    if (answer.partial.empty()) continue;
    ASSERT_TRUE(judge(small.setup, answer.partial).legal());
    ++partial_grids;
  }
  EXPECT_GT(partial_grids, 100);
  EXPECT_GT(caught, 0);
}

TEST(Solve, TakesBackTheFewestTiles) {
  int several_moved = 0;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    const SmallHand small(seed);
    // Four of the tiles, in a row, an L or a square.
    const int width = 2 + static_cast<int>(seed % 3);
    std::vector<Tile> tiles;
    for (int i = 0; i < 4; ++i) {
      if (small.roll[i] != kBlank) tiles.push_back({i / width, i % width, small.roll[i]});
    }
    const Question question{.hand = small.roll, .keep = Grid(tiles), .alternatives = true};
    const Answer answer = QuestionSolver(small.setup).solve(question);
    const std::size_t expected = small.most_kept(question.keep);
    if (answer.score || expected == 0) continue;
    const Verdict verdict = judge(small.setup, answer.rearranged, small.roll);
    const int moved = question.moved_in(answer.rearranged).size();
    ASSERT_TRUE(verdict.legal() && answer.rearranged_proved);
    ASSERT_EQ(tiles.size() - moved, expected);
    ASSERT_EQ(
        answer.rearranged.with_kept(question.keep, question.kept_at(answer.rearranged).value()),
        answer.rearranged);
    several_moved += static_cast<int>(moved > 1);
  }
  EXPECT_GT(several_moved, 50);
}

TEST(Solve, ShowsOneGridHoweverManyAreListed) {
  int cut_lists = 0;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    const SmallHand small(seed);
    const Answer all = reference::Solver(small.setup.game, small.words).solve(small.roll);
    QuestionSolver solver(small.setup);
    const Grid alone = solver.solve({.hand = small.roll, .familiar = true}).shown_grid();
    for (const int most : {1, 3}) {
      const Answer answer = solver.solve({.hand = small.roll,
                                          .max_grids = most,
                                          .count = true,
                                          .familiar = true,
                                          .check_all_listed = true});
      ASSERT_EQ(answer.shown_grid(), alone);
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

TEST(Solve, ListsOffensiveGridsOnlyWhereThereAreNoOthers) {
  int choices = 0;
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    SCOPED_TRACE(seed);
    SmallHand small(seed);
    small.avoid_some_words();
    const Answer all = reference::Solver(small.setup.game, small.words).solve(small.roll);
    const int most = 1 + static_cast<int>(seed % 3);
    const Answer answer = QuestionSolver(small.setup)
                              .solve({.hand = small.roll,
                                      .max_grids = most,
                                      .count = true,
                                      .familiar = seed % 5 < 2,
                                      .check_all_listed = true});
    choices += static_cast<int>(small.expect_polite(answer, all, most));
  }
  EXPECT_GT(choices, 100);
}

TEST(Solve, DoesSoForAWholeGameToo) {
  int choices = 0;
  int by_rounds = 0;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    SmallHand small(seed, seed % 4 == 0 ? 3 : 12);
    small.avoid_some_words();
    const Game& game = small.setup.game;
    const Answer all = reference::Solver(game, small.words).maximum();
    const int most = 1 + static_cast<int>(seed % 3);
    Question question{.scope = Scope::kGame,
                      .max_grids = most,
                      .count = true,
                      .familiar = seed % 5 < 2,
                      .check_all_listed = true};
    QuestionSolver solver(small.setup);
    const Answer answer = solver.solve(question);
    choices += static_cast<int>(small.expect_polite(answer, all, most));
    by_rounds += static_cast<int>(!answer.rounds.empty());
    const Ranking ranking(game);
    question.scope = Scope::kTop;
    question.rolls = ranking.size();
    question.ranking = &ranking;
    small.expect_polite(solver.solve(question), all, most);
  }
  EXPECT_GT(choices, 30);
  EXPECT_GT(by_rounds, 10);
}

}  // namespace
}  // namespace cubes::test
