// The rules and the scoring, applied to one grid. Shares no code with the search.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "check/dice_match.h"
#include "common/game/game.h"
#include "common/game/grid.h"
#include "common/game/letters.h"

namespace cubes {

// What the judge finds in a grid, as data. fault_text.h words its faults.

enum class Direction { kAcross, kDown };

inline const char* name_of(Direction direction) {
  return direction == Direction::kAcross ? "across" : "down";
}

/// A run of two tiles or more.
struct LaidWord {
  LongWord letters;  ///< What it reads as.
  std::string text;  ///< As in the grid: upper case, and lower case for a blank.
  int row = 0;       ///< Of its first tile, from 0.
  int column = 0;
  Direction direction = Direction::kAcross;
  int score = 0;
  bool legal = true;
  bool rare = false;
};

/// One reason why a grid is illegal.
struct Fault {
  enum Code {
    kNoWord,
    kNotConnected,  ///< `cells` lie outside the largest group.
    kNotListed,     ///< This and the next three are about a `word`.
    kTooShort,
    kBanned,
    kRepeated,
    kMissingWord,  ///< `letters` are the required word.
    kDoesNotFit,
    kTilesLacking,  ///< `letters` are the tiles that the hand lacks.
    kTilesUnused,   ///< `letters` are those that had to be placed.
  };

  Code code;
  /// The tiles at fault; none where it lies with the whole grid.
  std::vector<Cell> cells{};
  LongWord letters{};
  /// An index into Verdict::words.
  std::optional<std::size_t> word{};
};

struct Verdict {
  Grid grid;
  /// The tiles that it was laid from: the grid's own, if none were named.
  Hand hand;
  /// Those across, row by row; then those down, column by column.
  std::vector<LaidWord> words;
  Hand unused;
  /// The words' scores less the unused tiles' values, whether or not the grid is legal.
  int score = 0;
  std::vector<Fault> faults;

  bool legal() const { return faults.empty(); }
};

struct Setup;

/// Whether the word list has a word. The judge applies the rules and bans itself.
using IsWord = std::function<bool(const Word&)>;
/// The same for a word of more than kMaxDice letters, which only a big hand can lay.
using IsLongWord = std::function<bool(const LongWord&)>;

/// The tile's letter in upper case, or in lower case for a blank.
const std::string& written(const Tile& tile, const Alphabet& alphabet);

/// With no hand, no tile is unused. The empty grid leaves all of its hand unused. Without
/// `is_long_word`, the list has no long words. No word is rare.
Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Hand>& hand = std::nullopt, const IsLongWord& is_long_word = {});

/// The same under a set-up's list, with its rare words marked.
Verdict judge(const Setup& setup, const Grid& grid, const std::optional<Hand>& hand = std::nullopt);

}  // namespace cubes
