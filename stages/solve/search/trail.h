// The words on the board, in the order of laying, and the grids that they make.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "solve/core/board.h"
#include "solve/search/solver_state.h"
#include "solve/search/task.h"

namespace cubes {

/// The tiles as seen from the start of a word, turned so that the word lies across.
std::vector<Tile> seen_from(const Spot& start, std::vector<Tile> tiles);

class Trail {
 public:
  struct Laid {
    Spot start;
    const RackWord* word;
    const Symbol* symbols;
  };

  void push(const Laid& laid) { laid_[size_++] = laid; }
  void pop() { --size_; }

  bool holds(const RackWord& word) const {
    return std::any_of(laid_.begin(), laid_.begin() + size_,
                       [&](const Laid& laid) { return laid.word == &word; });
  }

  int rare_words() const {
    return static_cast<int>(std::count_if(laid_.begin(), laid_.begin() + size_,
                                          [](const Laid& laid) { return laid.word->rare; }));
  }
  /// Those that the words cover.
  CellSet cells() const;

  /// Lets the task visit the finished grid, with each placing of its blanks that is within the
  /// budget. Returns the budget from then on.
  int visit_grids(const SolverState& state, const Task& task, int budget) const;

 private:
  std::array<Laid, kMaxDice> laid_{};  // half as many as the tiles, each way
  int size_ = 0;
};

}  // namespace cubes
