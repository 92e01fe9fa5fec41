// The words and tiles that the search by openings has laid, in order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/game/grid.h"
#include "solve/core/board.h"
#include "solve/search/trail.h"

namespace cubes {

struct LaidWords {
  struct Entry {
    std::uint32_t number;
    Spot start;
  };

  bool holds(std::uint32_t number) const {
    return std::any_of(words.begin(), words.end(),
                       [&](const Entry& word) { return word.number == number; });
  }
  bool holds_any_before(std::uint32_t number) const {
    return std::any_of(words.begin(), words.end(),
                       [&](const Entry& word) { return word.number < number; });
  }

  /// A grid is reached from each place where its first word stands. Just one of those passes this.
  bool starts_at_first_place() const {
    return std::none_of(words.begin() + 1, words.end(), [&](const Entry& word) {
      return word.number == words[0].number &&
             seen_from(word.start, tiles) < seen_from(words[0].start, tiles);
    });
  }

  std::vector<Entry> words;
  std::vector<Tile> tiles;
};

}  // namespace cubes
