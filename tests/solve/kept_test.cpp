// Finishing a grid round kept tiles.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <sstream>
#include <tuple>

#include "common/setup/built_in.h"
#include "reference/named_bounds.h"
#include "reference/reference.h"
#include "rolls/random_throws.h"
#include "solve/bounds/bridges.h"
#include "solve/cases.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

using reference::word_of;
using testing::ElementsAre;

/// A small game with kept tiles, and what the reference solver says of it. Half of the cases keep a
/// part of a legal grid, and the others tiles at random.
struct KeptCase : Case {
  explicit KeptCase(std::uint32_t seed) : Case(seed, 4, 6, 1, 18, seed % 4 == 0) {
    if (seed % 3 == 0 && roll.size() < 5) roll.add(kBlank);
    if (seed % 50 == 1) {
      const CrossingCase dense(seed);
      std::tie(game, words, roll) = std::tie(dense.game, dense.words, dense.roll);
    }
    reference::SmallGames random(seed);
    const reference::Solver reference(game, words);
    const Answer free = reference.solve(roll, reference::Ties::kOne);
    const bool from_a_grid = seed % 2 == 1 && free.score && !free.plays[0].grid.empty();
    keep = from_a_grid ? random.part_of(free.plays[0].grid) : random.scattered_tiles(game, roll);
    known = reference.solve(roll, reference::Ties::kAll, reference::kNoFloor, keep);
  }

  bool is_solved_with(const Switches& switches) const {
    const Answer answer =
        RollSolver(game, Trie(words), switches).solve(roll, {.max_grids = kAllGrids, .keep = keep});
    return summary(answer, game.alphabet) == summary(known, game.alphabet);
  }

  Grid keep;
  Answer known;
};

bool lie_apart(const Grid& grid) {
  CellSet cells;
  for (const Tile& tile : grid.tiles()) cells.add(tile.row, tile.column);
  return tiles_to_join(cells, {}, ~LineSet{} << grid.tiles().front().row) > 0;
}

TEST(Kept, TilesHaveTheReferenceGridsAndCount) {
  int unsolved = 0;
  int bridged = 0;
  int with_a_kept_blank = 0;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    const KeptCase small(seed);
    const Alphabet& alphabet = small.game.alphabet;
    RollSolver solver(small.game, Trie(small.words));
    const Answer all = solver.solve(small.roll, {.max_grids = kAllGrids, .keep = small.keep});
    EXPECT_EQ(summary(all, alphabet), summary(small.known, alphabet))
        << "seed " << seed << ", keeping " << small.keep.text(alphabet);
    const Answer counted = solver.solve(small.roll, {.count = true, .keep = small.keep});
    EXPECT_EQ(counted.count, small.known.count) << seed;
    EXPECT_TRUE(counted.proved && counted.score == small.known.score) << seed;
    unsolved += static_cast<int>(!all.score);
    bridged += static_cast<int>(all.score && lie_apart(small.keep));
    with_a_kept_blank += static_cast<int>(all.score && small.keep.faces().count(kBlank) > 0);
  }
  EXPECT_THAT((std::vector{unsolved, bridged, with_a_kept_blank}), testing::Each(testing::Gt(30)));
}

TEST(Kept, EachBoundOffGivesTheReferenceAnswersAndTheBridgeBoundTooTightIsCaught) {
  std::deque<KeptCase> cases;
  for (std::uint32_t seed = 0; seed < 200; ++seed) cases.emplace_back(seed);
  const auto all_right = [&](Bound bound, int leeway) {
    return std::all_of(cases.begin(), cases.end(), [&](const KeptCase& small) {
      return small.is_solved_with(Switches().set(bound, leeway));
    });
  };
  for (const NamedBound& named : kBounds) {
    if (named.search != Pruned::kRoll && named.search != Pruned::kKept) continue;
    EXPECT_TRUE(all_right(named.bound, Switches::kOff)) << named.name;
  }
  EXPECT_FALSE(all_right(Bound::kBridges, Switches::kTooTight));
}

TEST(Kept, TilesHaveTheKnownOptimaAndCounts) {
  const Trie trie = built_in_list("large");
  std::istringstream known(contents(data_path("answers/kept-grids.tsv")));
  int rows = 0;
  for (std::string game, roll, keep, score, ways; known >> game >> roll >> keep >> score >> ways;
       ++rows) {
    const Answer answer = RollSolver(make_game(game), trie)
                              .solve(Roll(word_of(roll)), {.count = true, .keep = grid_of(keep)});
    EXPECT_EQ(answer.score ? std::to_string(*answer.score) : "-", score) << roll;
    EXPECT_EQ(answer.count, std::stoull(ways)) << roll;
  }
  EXPECT_GE(rows, 30);
}

// Beyond the reference solver's reach, where the shape and counting bounds do most of their work.
TEST(Kept, APartOfABestGridIsFinishedToThatGrid) {
  const Trie trie = built_in_list("common");
  Game game = make_game("crossword-cubes-blanks");
  for (int i = 0; i < 30; ++i) {
    game.rules.min_word = 2 + i % 3;
    RollSolver solver(game, trie);
    const Roll roll = random_throw(game.dice, 5, i);
    const Answer free = solver.solve(roll);
    const Grid& best = free.plays[0].grid;
    const Grid keep = reference::SmallGames(i).part_of(best);
    const Answer answer = solver.solve(roll, {.max_grids = kAllGrids, .keep = keep});
    EXPECT_EQ(answer.score, free.score) << i;
    EXPECT_THAT(summary(answer, game.alphabet),
                testing::Contains(testing::HasSubstr(" " + best.text(game.alphabet) + " ")))
        << i;
  }
}

TEST(Kept, GridsAreNotTurnedAndEachPlaceOfTheKeptTilesIsAWay) {
  const Game game = reference::game_of({1, 1}, {});
  const Answer answer =
      RollSolver(game, Trie({word_of("aba")}))
          .solve(Roll(word_of("aab")), {.max_grids = kAllGrids, .keep = grid_of("A")});
  EXPECT_THAT(summary(answer, game.alphabet),
              ElementsAre("3", "aab A/B/A kept at 0,0", "aab A/B/A kept at 2,0",
                          "aab ABA kept at 0,0", "aab ABA kept at 0,2"));
}

TEST(Kept, TilesGrowToTheEdgesOfTheBoard) {
  const Game game = reference::game_of(std::vector(16, 1), {});
  const Word word = word_of("abcdefghijklmnop");
  RollSolver solver(game, Trie({word}));
  for (const auto& [keep, ways] : {std::pair("A", 2), {"P", 2}, {"A..............P", 1}}) {
    const Answer answer = solver.solve(Roll(word), {.count = true, .keep = grid_of(keep)});
    EXPECT_EQ(answer.score, 16) << keep;
    EXPECT_EQ(answer.count, ways) << keep;
  }
}

TEST(Kept, TilesThatNoGridHoldsAreRuledOutWithLittleWork) {
  RollSolver solver(make_game(), built_in_list("large"));
  // No word, too far apart for the roll or for any, and tiles that the roll lacks.
  for (const char* keep :
       {"QZ", "A...............E",
        "A......./......../......../......../......../......../......../.......E", "EEE", "a"}) {
    const Answer answer = solver.solve(Roll(word_of("adeeilnoqrstuz")), {.keep = grid_of(keep)});
    EXPECT_TRUE(answer.proved && !answer.score && !answer.upper_bound) << keep;
    EXPECT_LT(answer.nodes, 100) << keep;
  }
}

TEST(Kept, TilesFarApartAreJoinedWithLittleWorkAtFullSize) {
  const Answer answer =
      RollSolver(make_game(), built_in_list("large"))
          .solve(Roll(reference::word_of("*etaoinsrldcuh")), {.keep = grid_of("E....T")});
  EXPECT_EQ(answer.score, 38);
  EXPECT_LT(answer.nodes, 2'000'000);  // 6.5 million if the empty columns are not counted
}

TEST(Kept, AStoppedSearchHasAGridThatHoldsThem) {
  const Answer answer = RollSolver(make_game(), built_in_list("large"))
                            .solve(Roll(word_of("bceggiinorrstw")),
                                   {.should_stop = [] { return true; }, .keep = grid_of("G.W")});
  EXPECT_TRUE(answer.stopped && !answer.proved);
  ASSERT_EQ(answer.plays.size(), 1);
  EXPECT_TRUE(answer.plays[0].grid.first_kept());
}

}  // namespace
}  // namespace cubes::test
