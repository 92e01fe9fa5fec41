// Each bound may be switched off without changing an answer, and would be caught if too tight.
#include <gtest/gtest.h>

#include <deque>
#include <set>

#include "common/setup/built_in.h"
#include "reference/named_bounds.h"
#include "reference/reference.h"
#include "rolls/random_throws.h"
#include "solve/bounds/swaps.h"
#include "solve/cases.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

std::vector<LetterSet> stand_ins(const Game& game, const Trie& trie) {
  std::vector<LetterSet> notes;
  for (const Word& word : trie.words()) {
    for (int at = 0; at < word.size(); ++at) {
      LetterSet& note = notes.emplace_back();
      Word other = word;
      for (other[at] = 1; other[at] <= game.alphabet.size(); ++other[at]) {
        if (trie.contains(other) && game.rules.allows(other)) note |= bit(other[at]);
      }
    }
  }
  return notes;
}

/// The least loss of each roll that differs by one tile.
std::vector<Neighbourhood::Neighbour> neighbours(
    const Game& game, const Roll& roll,
    const std::function<std::optional<int>(const Roll&)>& best) {
  std::vector<Neighbourhood::Neighbour> all;
  for (const Letter out : std::set(roll.begin(), roll.end())) {
    for (const Letter in : Members(bit(game.alphabet.size() + 1) - 1)) {
      if (in == out) continue;
      Roll other = roll;
      other.remove(out);
      other.add(in);
      const std::optional<int> score = best(other);
      all.push_back({out, in, score ? 2 * value_of(other, game.values) - *score : kNoGrid});
    }
  }
  return all;
}

/// A small game, and what the reference solver says of it.
struct SolvedCase : Case {
  explicit SolvedCase(std::uint32_t seed) : Case(seed, 4, 6, 2, 14, seed % 3 == 0) {
    const reference::Solver reference(game, words);
    optimum = summary(reference.solve(roll), game.alphabet);
    if (game.rules.required.empty()) {  // the table has none
      known.neighbours = neighbours(game, roll, [&](const Roll& other) {
        return reference.solve(other, reference::Ties::kOne).score;
      });
    }
  }

  Trie trie{words};
  std::vector<LetterSet> notes = stand_ins(game, trie);
  Neighbourhood known{{}, notes};
  std::vector<std::string> optimum;
};

/// Whether the search that the bound prunes gives the reference solver's score and grids.
bool is_right(const SolvedCase& small, const NamedBound& named, int leeway) {
  const Switches switches = Switches().set(named.bound, leeway);
  const Alphabet& alphabet = small.game.alphabet;
  const Question question{.max_grids = kAllGrids,
                          .known = named.search == Pruned::kTable ? &small.known : nullptr};
  return summary(RollSolver(small.game, small.trie, switches).solve(small.roll, question),
                 alphabet) == small.optimum;
}

TEST(EachBound, OffGivesTheReferenceAnswersAndTooTightIsCaught) {
  std::deque<SolvedCase> cases;
  for (std::uint32_t seed = 0; seed < 400; ++seed) cases.emplace_back(seed);
  for (const NamedBound& named : kBounds) {
    // The bounds of the other searches are tested beside them.
    if (named.search != Pruned::kRoll && named.search != Pruned::kTable) continue;
    if (named.bound == Bound::kPatterns) continue;  // it needs more tiles; see patterns_test.cpp
    const auto all_right = [&](int leeway) {
      return std::all_of(cases.begin(), cases.end(),
                         [&](const SolvedCase& small) { return is_right(small, named, leeway); });
    };
    EXPECT_TRUE(all_right(Switches::kOn)) << named.name;
    EXPECT_TRUE(all_right(Switches::kOff)) << named.name;
    EXPECT_FALSE(all_right(Switches::kTooTight)) << named.name;
  }
}

/// Eleven of the dice with blanks.
Game eleven_dice() {
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 3, game.dice.begin() + 6);
  return game;
}

// These tests go beyond what the reference solver can check. Each requires that the switch changes
// the work, or it would show nothing.
TEST(EachBound, OffGivesTheSameGridsForLargeRolls) {
  const Trie trie = built_in_list("common");
  for (const NamedBound& named : kBounds) {
    if (named.search != Pruned::kRoll) continue;
    Game game = eleven_dice();
    if (named.bound == Bound::kCounting) game.rules.min_word = 4;
    if (named.bound == Bound::kPatterns) {
      game = make_game("crossword-cubes-blanks");
      game.rules.min_word = 4;
    }
    if (named.bound == Bound::kRequired || named.bound == Bound::kRequiredPlace)
      game.rules.required = {reference::word_of("an"), reference::word_of("to")};
    if (named.bound == Bound::kBox) game.rules.box = Box{2, 6};
    RollSolver on(game, trie);
    RollSolver off(game, trie, Switches().set(named.bound, Switches::kOff));
    int changed = 0;
    for (int i = 0; i < 8 || (changed == 0 && i < 200); ++i) {
      const Roll roll = random_throw(game.dice, 3, i);
      const Answer with = on.solve(roll, {.max_grids = kAllGrids});
      const Answer without = off.solve(roll, {.max_grids = kAllGrids});
      EXPECT_EQ(summary(with, game.alphabet), summary(without, game.alphabet)) << named.name;
      changed += static_cast<int>(with.nodes != without.nodes);
    }
    EXPECT_GT(changed, 0) << named.name;
  }
}

TEST(Swaps, LoseNoGridOfALargeRoll) {
  const Trie trie(built_in_list("common").words(5));
  const Game game = make_game();
  const std::vector<LetterSet> notes = stand_ins(game, trie);
  RollSolver solver(game, trie);
  const Roll roll(reference::word_of("acdeilnrtv"));
  const Neighbourhood known{
      neighbours(game, roll, [&](const Roll& other) { return solver.solve(other).score; }), notes};
  const Question question{.max_grids = kAllGrids, .known = &known};
  const Answer with = solver.solve(roll, question);
  const Answer without =
      RollSolver(game, trie, Switches().set(Bound::kSwaps, Switches::kOff)).solve(roll, question);
  EXPECT_EQ(summary(with, game.alphabet), summary(without, game.alphabet));
  EXPECT_LT(with.nodes, without.nodes);
}

// The table lists stand-ins for short words only, so a list of long words has none at all.
TEST(Swaps, CutNothingWithoutStandIns) {
  Game game = reference::game_of({1, 1, 1}, {});
  const Trie trie({reference::word_of("abcabcabc")});
  const Roll roll(reference::word_of("aaabbbccc"));
  const Neighbourhood known{{{1, 2, kNoGrid}, {2, 3, kNoGrid}, {3, 1, kNoGrid}}, {}};
  EXPECT_EQ(RollSolver(game, trie).solve(roll, {.known = &known}).score, 9);
}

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
    const Question question{.max_grids = kAllGrids,
                            .at_least = 2 * value_of(roll, game.values) - 2};
    const Answer with = RollSolver(game, trie).solve(roll, question);
    const Answer without = RollSolver(game, trie, Switches().set(Bound::kShapes, Switches::kOff))
                               .solve(roll, question);
    EXPECT_EQ(summary(with, game.alphabet), summary(without, game.alphabet)) << seed;
    for (const Play& play : without.plays) wide += static_cast<int>(play.grid.columns() > 7);
  }
  EXPECT_GT(wide, 0);
}

}  // namespace
}  // namespace cubes::test
