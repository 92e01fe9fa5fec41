// The reference solver: the slow, obvious twin of the search, with which it shares only the
// game's types. Its one bound is that a grid scores twice its roll's value, less its loss.
#pragma once

#include <limits>
#include <vector>

#include "common/game/answer.h"
#include "common/game/game.h"

namespace cubes::reference {

inline constexpr int kNoFloor = std::numeric_limits<int>::min();

enum class Ties { kAll, kOne };

/// Answers are proved. Their plays are canonical and sorted by text; a play with an empty grid is
/// listed only where no grid reaches the score. There is no score where the rules need a grid and
/// none meets them, or where nothing reaches the floor. With all ties, `count` is the number of
/// best grids, not counting an empty one. Safe to use from many threads.
class Solver {
 public:
  /// The words may come in any order; those that the rules forbid are dropped.
  Solver(Game game, std::vector<Word> words);

  /// The optimum of any tiles, whether or not the dice can show them. Grids that hold the
  /// tiles of `keep` are not made canonical, and have those tiles marked.
  Answer solve(const Roll& roll, Ties ties = Ties::kAll, int floor = kNoFloor,
               const Grid& keep = {}) const;

  /// The maximum over the game's dice, on all cores. Each grid comes with the first roll in the
  /// ranking that gives it that score. Every roll worth half the floor or more is held in memory,
  /// so a large game needs a floor.
  Answer maximum(int floor = kNoFloor) const;

 private:
  std::vector<Word> words_of(const Roll& roll) const;

  Game game_;
  std::vector<Word> words_;
  std::vector<LetterSet> letters_;  // of each word
};

inline constexpr std::size_t kMostRolls = 10'000'000;  // under 2 GB

/// The dice's unique rolls that are worth `least` or more, in the ranking's order. Throws
/// InputError if there are more than kMostRolls.
std::vector<Roll> ranked_rolls(const Game& game, int least = 0);

}  // namespace cubes::reference
