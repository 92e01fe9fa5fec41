// The reference solver against brute force: every shape, filled in every way, for every throw.
#include "reference/reference.h"

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "check/judge.h"
#include "reference/small_games.h"

namespace cubes::reference {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// Each grid's text, and its roll's.
using Listing = std::map<std::string, std::string>;

Listing listing(const Answer& answer, const Game& game) {
  Listing grids;
  for (const Play& play : answer.plays) {
    EXPECT_TRUE(
        grids.emplace(play.grid.text(game.alphabet), game.alphabet.spell(play.roll)).second);
  }
  return grids;
}

/// The connected shapes of two to `most` cells.
std::vector<Grid> shapes(std::size_t most) {
  std::vector<Grid> all = {Grid({Tile()})};
  for (std::size_t i = 0; i < all.size() && all[i].tiles().size() < most; ++i) {
    const std::vector<Tile> cells = all[i].tiles();
    for (const Tile& cell : cells) {
      for (const auto& [down, right] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
        const Tile next{cell.row + down, cell.column + right};
        if (std::count(cells.begin(), cells.end(), next) > 0) continue;
        std::vector<Tile> more = cells;
        more.push_back(next);
        if (std::count(all.begin(), all.end(), Grid(more)) == 0) all.emplace_back(more);
      }
    }
  }
  all.erase(all.begin());
  return all;
}

struct BruteForce {
  const Game& game;
  const std::vector<Word>& words;
  std::optional<int> score{};
  Listing grids{};

  /// Rolls must come in the ranking's order.
  void add(const Roll& roll) {
    static const std::vector<Grid> shapes_of_five = shapes(5);
    for (const Grid& shape : shapes_of_five) {
      if (std::ssize(shape.tiles()) <= roll.size()) fill(roll, roll, shape.tiles(), 0);
    }
    if (!game.rules.needs_grid()) note(-value_of(roll, game.values), Grid(), roll);
    if (grids.size() > 1) grids.erase("-");
  }

  void fill(const Roll& roll, const Roll& hand, std::vector<Tile> tiles, std::size_t i) {
    if (i == tiles.size()) {
      const auto is_word = [&](Letters word) {
        return std::count(words.begin(), words.end(), Word(word)) > 0;
      };
      const Verdict verdict = judge(game, is_word, Grid(tiles), roll);
      if (verdict.legal() && meets_limits(Grid(tiles), verdict))
        note(verdict.score, Grid(tiles), roll);
      return;
    }
    for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
      for (const bool blank : {false, true}) {
        tiles[i].letter = letter;
        tiles[i].blank = blank;
        if (Roll rest = hand; rest.remove(tiles[i].face())) fill(roll, rest, tiles, i + 1);
      }
    }
  }

  bool meets_limits(const Grid& grid, const Verdict& verdict) const {
    std::set<Word> laid;
    for (const LaidWord& word : verdict.words) laid.insert(Word(word.letters));
    const auto& [required, box] = std::tie(game.rules.required, game.rules.box);
    return std::includes(laid.begin(), laid.end(), required.begin(), required.end()) &&
           (!box || box->holds(grid.rows(), grid.columns()));
  }

  std::uint64_t count() const { return grids.size() - grids.count("-"); }

  void note(int points, const Grid& grid, const Roll& roll) {
    if (points < score) return;
    if (points > score) grids.clear();
    score = points;
    grids.emplace(grid.canonical(game.alphabet).text(game.alphabet), game.alphabet.spell(roll));
  }
};

TEST(Reference, KnowsEveryShape) { EXPECT_EQ(shapes(5).size(), 2 + 6 + 19 + 63); }

TEST(Reference, SolvesRollsAsBruteForceDoes) {
  SmallGames random(1);
  int ties = 0;
  int limited = 0;
  for (int i = 0; i < 700; ++i) {
    SCOPED_TRACE(i);
    Game game = random.game(3, 5, 1);
    const std::vector<Word> words = random.words(game, 16);
    game.rules = random.rules(words);
    if (i >= 400) random.add_limits(game.rules, words);
    const Roll roll = ranked_rolls(game).front();
    BruteForce brute{game, words};
    brute.add(roll);
    const Solver solver(game, words);
    const Answer answer = solver.solve(roll);
    ASSERT_EQ(answer.score, brute.score);
    ASSERT_EQ(listing(answer, game), brute.grids);
    ASSERT_EQ(answer.count, brute.count());
    const Answer one = solver.solve(roll, Ties::kOne);
    ASSERT_EQ(one.score, brute.score);
    ASSERT_EQ(one.plays.size(), brute.score ? 1 : 0);
    ASSERT_THAT(listing(one, game), testing::IsSubsetOf(brute.grids));
    ties += brute.grids.size() > 1 ? 1 : 0;
    limited += brute.score && !game.rules.required.empty() ? 1 : 0;
  }
  EXPECT_GT(ties, 50);
  EXPECT_GT(limited, 20);
}

TEST(Reference, SolvesGamesAsBruteForceDoes) {
  SmallGames random(2);
  for (int i = 0; i < 300; ++i) {
    SCOPED_TRACE(i);
    Game game = random.game(4, 4, 3);
    const std::vector<Word> words = random.words(game, 12);
    game.rules = random.rules(words);
    if (i >= 200) random.add_limits(game.rules, words);
    std::set<std::pair<int, Roll>> ranking;
    for_each_throw(game.dice,
                   [&](const Roll& roll) { ranking.emplace(-value_of(roll, game.values), roll); });
    BruteForce brute{game, words};
    for (const auto& [value, roll] : ranking) brute.add(roll);
    const Solver solver(game, words);
    for (const int floor : {kNoFloor, brute.score.value_or(0) - 3, brute.score.value_or(0)}) {
      const Answer answer = solver.maximum(floor);
      ASSERT_EQ(answer.score, brute.score);
      ASSERT_EQ(listing(answer, game), brute.grids);
      ASSERT_EQ(answer.count, brute.count());
    }
    ASSERT_EQ(solver.maximum(brute.score.value_or(0) + 1).score, std::nullopt);
  }
}

// No part of this block is a legal grid that the next word could be added to.
TEST(Reference, FindsAGridInWhichEveryWordNeedsAnother) {
  const Game game = game_of({1, 1, 1, 1, 1, 1, 1, 1, 1}, {});
  std::vector<Word> words;
  for (const char* word : {"abc", "def", "ghi", "adg", "beh", "cfi"})
    words.push_back(word_of(word));
  const Answer answer = Solver(game, words).solve(Roll(word_of("abcdefghi")));
  EXPECT_EQ(answer.score, 18);
  EXPECT_THAT(listing(answer, game), ElementsAre(Pair("ABC/DEF/GHI", "abcdefghi")));
}

TEST(Reference, LaysAWordOfSixteenTiles) {
  const Word word = word_of("aaaaaaaaaaaaaaab");
  EXPECT_EQ(Solver(game_of({1, 5}, {}), {word}).solve(Roll(word)).score, 20);
}

TEST(Reference, ScoresARollWithoutAWordAtMinusItsValue) {
  const Game game = game_of({1, 5}, {});
  const Answer answer = Solver(game, {word_of("aa")}).solve(Roll(word_of("abb")));
  EXPECT_EQ(answer.score, -11);
  EXPECT_THAT(listing(answer, game), ElementsAre(Pair("-", "abb")));
}

}  // namespace
}  // namespace cubes::reference
