// The words on the board, in the order of laying, and the grids that they make.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <vector>
#include "solve/roll/solver_state.h"

namespace cubes {

// The ways to put a finished grid's blanks on its letters. Kept tiles stay as they are.

class BlankPlacings {
 public:
  /// Gets the tiles and their loss, and returns the budget from then on.
  using Visitor = std::function<int(const std::vector<Tile>& tiles, int loss)>;

  /// `crossed` has a bit for each of the tiles. Each letter keeps its number of blanks.
  BlankPlacings(std::vector<Tile> tiles, unsigned crossed, const Values& values);

  /// With the blanks on singles as far as they go.
  int least_loss() const;
  /// Visits each placing that is within the budget, from tile `i` on, where those before it lose
  /// `loss`. Returns the budget from then on.
  int visit(int budget, const Visitor& visitor, std::size_t i = 0, int loss = 0);

 private:
  /// What a real tile loses in this place.
  int loss_at(std::size_t i) const;
  int loss_as_it_lies(std::size_t i) const { return tiles_[i].blank ? 0 : loss_at(i); }

  std::vector<Tile> tiles_;
  unsigned crossed_;
  const Values& values_;
  PerLetter<std::int8_t> real_{};  ///< How many tiles are to place, for each letter.
  PerLetter<std::int8_t> blanks_{};
};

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
  std::span<const Laid> words() const { return std::span(laid_).first(size_); }
  void pop() { --size_; }

  bool holds(const RackWord& word) const {
    return absl::c_any_of(words(), [&](const Laid& laid) { return laid.word == &word; });
  }

  int rare_words() const {
    return absl::c_count_if(words(), [](const Laid& laid) { return laid.word->rare; });
  }
  /// Those that the words cover.
  CellSet cells() const;

  /// Lets the task visit the finished grid, with each placing of its blanks that is within the
  /// budget. Returns the budget from then on.
  int visit_grids(const SolverState& state, const Task& task, int loss, int budget) const;

 private:
  std::array<Laid, kMaxDice> laid_{};  // half as many as the tiles, each way
  int size_ = 0;
};

}  // namespace cubes
