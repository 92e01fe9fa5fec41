// A half-built grid in the search by openings.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "rolls/matching.h"
#include "solve/core/board.h"
#include "solve/openings/outlook.h"

namespace cubes {

/// What the board does not say about it.
struct HalfGrid {
  int value = 0;  ///< Of its words.
  int free = 0;   ///< How many dice are off the board.
  Matching dice{};
  PreciousLetters::Set on_no_free_die = 0;
  LineSet lines = 0;          ///< Those that hold a tile.
  std::uint32_t missing = 0;  ///< The required words that are not yet laid, a bit each.
};

inline Letter face_of(Symbol symbol) { return is_blank(symbol) ? kBlank : symbol; }

/// The tiles that can still be crossed, as the board has them.
struct OpenTiles {
  OpenTiles(const Board& board, const PreciousLetters& precious) {
    for (const int line : Members(board.open_lines())) {
      const int before = letters.size();
      for (const int at : Members(board.line(line).open)) {
        const Symbol symbol = board.line(line).symbols[at];
        letters.push_back(letter_of(symbol));
        twice |= once & precious.of(face_of(symbol));
        once |= precious.of(face_of(symbol));
      }
      reach[direction_of(line)] = std::max(reach[direction_of(line)], letters.size() - before);
    }
  }

  Word letters;
  std::array<int, 2> reach{};  ///< As in Room.
  /// The precious letters that are among them at least so often.
  PreciousLetters::Set once = 0;
  PreciousLetters::Set twice = 0;
};

}  // namespace cubes
