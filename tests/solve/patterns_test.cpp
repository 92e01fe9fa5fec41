// Long words that cross often, which are filled in pattern by pattern.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "reference/reference.h"
#include "solve/cases.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

/// Words of four letters or more. The list holds those of a dense grid of random letters and some
/// others, and the roll is about that grid's.
struct PlantedCase {
  explicit PlantedCase(std::uint32_t seed) {
    constexpr std::array kPictures{"..A/..AAAA/AAAA/..AAAA/...A", "..A/AAAA/..AAAA/AAAA/...A",
                                   ".A.A/AAAA/AAAA/AAAA/A.A",     "AAAA/AAAA/AAAA/AAAA",
                                   "AAAAA/A.A.A/AAAAA/A.A.A",     "AAAA/A..A/A..A/AAAAAA"};
    reference::SmallGames random(seed);
    std::vector<int> values(random.between(8, 12));
    for (int& value : values) value = random.between(0, 4);
    game = reference::game_of(values, {});
    game.rules.min_word = 4;
    game.rules.no_repeats = seed % 4 == 0;
    if (seed % 7 == 0) game.rules.box = Box{5, 5};
    const auto letter = [&] { return random.between(1, game.alphabet.size()); };

    std::vector<Tile> tiles = grid_of(kPictures.at(seed % kPictures.size())).tiles();
    for (Tile& tile : tiles) tile.letter = letter();
    for (const Tile& tile : tiles) roll.add(tile.letter);
    // The same tiles again in other places, so that grids tie or nearly tie.
    for (int grids = 3; grids > 0; --grids) {
      for (const Word& word : words_in(Grid(tiles), game.alphabet)) words.push_back(word);
      const auto any = [&]() -> Letter& {
        return tiles[random.between(0, roll.size() - 1)].letter;
      };
      Letter& first = any();
      std::swap(first, any());
    }
    // Patterns are filled only for a roll that splits into words.
    std::array<Word, 2> halves;
    for (int i = 0; i < roll.size(); ++i) halves.at(i % 2).push_back(tiles[i].letter);
    words.insert(words.end(), halves.begin(), halves.end());
    if (seed % 5 == 0) {
      roll.remove(tiles[0].letter);
      roll.add(kBlank);
    }
    if (seed % 8 == 1 && roll.size() < kMaxDice) roll.add(letter());
  }

  Game game;
  std::vector<Word> words;
  Roll roll;
};

TEST(Patterns, GiveTheReferenceGridsOnOrOffAndTooTightIsCaught) {
  const IsRare is_rare = [](const Word& word) { return (word[0] + word[2]) % 2 == 0; };
  int dense = 0;
  int caught = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    const auto [game, words, roll] = PlantedCase(seed);
    const Answer known = reference::Solver(game, words).solve(roll);
    const auto is_right = [&](int leeway) {
      try {
        const Answer answer =
            RollSolver(game, Trie(words), Switches().set(Bound::kPatterns, leeway))
                .solve(roll, {.max_grids = kAllGrids, .count = true});
        return summary(answer, game.alphabet) == summary(known, game.alphabet) &&
               answer.count == known.count;
      } catch (const std::logic_error&) {
        return false;  // its own figures contradict each other
      }
    };
    EXPECT_TRUE(is_right(Switches::kOn)) << seed;
    EXPECT_TRUE(is_right(Switches::kOff)) << seed;
    caught += static_cast<int>(!is_right(Switches::kTooTight));
    if (!known.score) continue;

    dense += static_cast<int>(count_bits(known.plays[0].grid.crossed_tiles()) >= 6);
    const auto rare = [&](const Play& play) {
      return count_rare(play.grid, game.alphabet, is_rare);
    };
    const Answer familiar = RollSolver(game, Trie(words)).solve(roll, {.is_rare = is_rare});
    EXPECT_EQ(rare(familiar.plays[0]), rare(std::ranges::min(known.plays, {}, rare))) << seed;
  }
  EXPECT_GT(dense, 25);
  EXPECT_GT(caught, 0);
}

}  // namespace
}  // namespace cubes::test
