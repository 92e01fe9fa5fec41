// What the judge finds in a grid, as data. fault_text.h words its faults.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game/grid.h"
#include "common/game/hand.h"

namespace cubes {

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

}  // namespace cubes
