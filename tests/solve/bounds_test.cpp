// Each bound may be switched off without changing an answer, and would be caught if too tight.
#include <gtest/gtest.h>

#include <set>

#include "common/input/games.h"
#include "reference/reference.h"
#include "rolls/random_throws.h"
#include "solve/bounds/swaps.h"
#include "solve/cases.h"
#include "solve/jobs/maximum.h"
#include "solve/search/roll_solver.h"

namespace cubes::test {
namespace {

std::vector<LetterSet> stand_ins(const Game& game, const Trie& trie) {
  std::vector<LetterSet> notes;
  for (const Word& word : trie.words()) {
    for (int at = 0; at < word.size(); ++at) {
      LetterSet& note = notes.emplace_back();
      Word other = word;
      for (other[at] = 1; other[at] <= game.alphabet.size(); ++other[at]) {
        if (trie.contains(other) && game.rules.allows(other)) note |= only(other[at]);
      }
    }
  }
  return notes;
}

std::vector<Neighbourhood::Neighbour> neighbours(const Case& small,
                                                 const reference::Solver& reference) {
  std::vector<Neighbourhood::Neighbour> all;
  for (const Letter out : std::set(small.roll.begin(), small.roll.end())) {
    for (const Letter in : Members(only(small.game.alphabet.size() + 1) - 1)) {
      if (in == out) continue;
      Roll other = small.roll;
      other.remove(out);
      other.add(in);
      const std::optional<int> score = reference.solve(other, reference::Ties::kOne).score;
      all.push_back({out, in, score ? 2 * value_of(other, small.game.values) - *score : kNoGrid});
    }
  }
  return all;
}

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

  /// The same for small rolls, when the search is told the optima of all their neighbours.
  static int wrong_rolls(const Switches& switches) {
    int wrong = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
      const Case small(seed, 4, 6, 2, 16);
      const Trie trie(small.words);
      const reference::Solver reference(small.game, small.words);
      const std::vector<LetterSet> notes = stand_ins(small.game, trie);
      const Neighbourhood known{neighbours(small, reference), notes};
      RollSolver solver(small.game, trie, switches);
      wrong += static_cast<int>(
          summary(solver.solve(small.roll, {.max_grids = kAllGrids, .known = &known}),
                  small.game.alphabet) !=
          summary(reference.solve(small.roll, reference::Ties::kAll), small.game.alphabet));
    }
    return wrong;
  }

  static int wrong_answers(int leeway) {
    return wrong_games(with(leeway)) + wrong_rolls(with(leeway));
  }
};

TEST_P(EachBound, OffGivesTheReferenceAnswers) { EXPECT_EQ(wrong_answers(Switches::kOff), 0); }

TEST_P(EachBound, TooTightByOneIsCaught) { EXPECT_GT(wrong_answers(Switches::kTooTight), 0); }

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

INSTANTIATE_TEST_SUITE_P(Bounds, EachBound, testing::Values(0, 1, 2, 3, 4, 5, 8, 9, 12),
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
