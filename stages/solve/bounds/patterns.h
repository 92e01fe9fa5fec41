// The pattern bound: long words can cross very often in only a few ways.
//
// A pattern is a grid without its letters. With words of four letters or more, 14 tiles have at
// most six crossings, and only a few patterns have that many. The counting bound cannot see how
// few, so the search would try words in places that none of them has. Instead, the grids of a
// selection are taken by their number of crossings, the most first. While that number has few
// patterns, each is filled with letters by itself (roll/fill.cpp). One search word by word then
// finds the other grids, and its counting bound knows that they cross less often.
//
// Every grid has one pattern, so each is still reached, and by just one of the two searches.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "solve/bounds/counting.h"

namespace cubes {

/// Stands for its transpose too.
struct Pattern {
  struct Square {
    Cell cell;
    /// The words that it lies in, as places in `orders`. The second is only for a crossing.
    std::array<int, 2> words;
  };

  /// In the order of filling, which has the crossings first.
  std::vector<Square> squares;
  int crossings = 0;
  /// For each word, the places of its letters in the order of filling.
  std::vector<Word> orders;
  bool is_its_transpose = false;
};

/// Lists patterns when they are first asked for, and remembers them.
class Patterns {
 public:
  Patterns(const Rules& rules, const CrossingCounts& counts) : rules_(rules), counts_(counts) {}

  /// All that the rules allow with just so many tiles and crossings. None where they are too many
  /// to fill one by one.
  const std::optional<std::vector<Pattern>>& with(int tiles, int crossings);

 private:
  const Rules& rules_;
  const CrossingCounts& counts_;
  std::map<std::pair<int, int>, std::optional<std::vector<Pattern>>> known_;
};

}  // namespace cubes
