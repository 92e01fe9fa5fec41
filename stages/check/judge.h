// The rules and the scoring, applied to one grid. Shares no code with the search.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/dice_match.h"
#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes {

/// Whether the word list has a word. The judge applies the rules and bans itself.
using IsWord = std::function<bool(const Word&)>;

enum class Direction { kAcross, kDown };

/// A run of two tiles or more.
struct LaidWord {
  Word word;         ///< What it reads as.
  std::string text;  ///< As in the grid: upper case, and lower case for a blank.
  int row = 0;       ///< Of its first tile, from 0.
  int column = 0;
  Direction direction = Direction::kAcross;
  int score = 0;
  bool legal = true;
};

struct Verdict {
  /// Those across, row by row; then those down, column by column.
  std::vector<LaidWord> words;
  Roll unused;
  /// The words' scores less the unused tiles' values, whether or not the grid is legal.
  int score = 0;
  /// Each reason why the grid is illegal, as a sentence without its full stop.
  std::vector<std::string> faults;

  bool legal() const { return faults.empty(); }
};

/// The tile's letter in upper case, or in lower case for a blank.
const std::string& written(const Tile& tile, const Alphabet& alphabet);

/// With no roll, no die is unused. The empty grid leaves all of its roll unused.
Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Roll>& roll = std::nullopt);

}  // namespace cubes
