#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "common/game/grid.h"
#include "solve/core/board.h"
#include "solve/core/vocabulary.h"

namespace cubes {

/// The words on the board, in the order of laying.
class Trail {
 public:
  void push(const Spot& start, const SpeltWord& word) { laid_[size_++] = {start, &word}; }
  void pop() { --size_; }

  /// Whether the word is there already, however it is spelled with blanks.
  bool holds(const SpeltWord& word) const {
    return std::any_of(laid_.begin(), laid_.begin() + size_,
                       [&](const Laid& laid) { return laid.word->word == word.word; });
  }

  Grid grid(const Rack& rack) const {
    std::vector<Tile> tiles;
    tiles.reserve(kMaxDice);
    for (const Laid& laid : std::span(laid_.data(), size_)) {
      for (int i = 0; i < laid.word->length; ++i) {
        Tile tile{laid.start.line, laid.start.at + i, laid.word->word[i],
                  rack.is_blank(laid.word->symbols[i])};
        if (laid.start.direction == kDown) std::swap(tile.row, tile.column);
        if (std::find(tiles.begin(), tiles.end(), tile) == tiles.end()) tiles.push_back(tile);
      }
    }
    return Grid(std::move(tiles));
  }

 private:
  struct Laid {
    Spot start;
    const SpeltWord* word;
  };
  std::array<Laid, kMaxDice> laid_{};  // half as many as the tiles, each way
  int size_ = 0;
};

}  // namespace cubes
