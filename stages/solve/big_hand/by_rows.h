// Laying a row at a time, by beam search. An awkward hand has few grids that lose little, and most
// of those cannot be cut into groups. But nearly all are staircases, with one run in each row:
//
//   . . V I E        What can follow a row depends only on the tiles that are left, and on the
//   . K I D S        words that hang down into it. So staircases with equally many tiles are
//   J A M . .        compared, and only the most promising go on.
#pragma once

#include <array>
#include <cstdint>
#include <vector>
#include "solve/big_hand/best_so_far.h"
#include "solve/core/letter_tries.h"

namespace cubes::big {

class ByRows {
 public:
  /// For these tiles of the hand, and no kept ones.
  ByRows(SearchState& state, BestSoFar& so_far, const Pile& tiles);

  /// Offers the grids of one search, whose beam is so wide that it takes about so many steps.
  void search(std::uint64_t steps, Aim aim);

 private:
  static constexpr int kLongest = 6;
  static constexpr int kNever = 1 << 24;  ///< More than any loss or cost.

  using Node = LetterTries::Node;

  struct Column {
    const Node* word;  ///< What it reads so far, downwards.
    int end_loss;      ///< If it stops here; kNever if it may not.
    Letter letter;     ///< Of its last tile.
    Letter face;
  };
  /// Sums over a staircase's tiles.
  struct Sums {
    int loss = 0;  ///< That is certain already.
    int rare_words = 0;
    int value = 0;
    int awkwardness = 0;
    std::uint64_t key = 0;
  };
  /// A staircase, by its last row.
  struct Stairs {
    int cost = 0;           ///< The lower, the more promising; 16 stands for odds of two to one.
    std::uint64_t key = 0;  ///< Equal for those that can go on alike.
    const Stairs* above = nullptr;
    Sums sums;
    int first = 0;  ///< The row's first column.
    int length = 0;
    std::array<Column, kLongest> columns{};
  };
  struct Beam {
    std::vector<Stairs> stairs;
    int limit = kNever;  ///< Those that cost as much are not taken in.
  };

  void draw_settings(std::uint64_t steps);
  void go_on_from(const Stairs& above);
  void extend_row(const Node& across, const Sums& sums);
  int rare_words(const Node& node) const { return is_rare_[node.word + 1]; }
  void end_column(const Column& column, Sums& sums) const;
  void end_row(Sums sums, int rare);
  int cost_of(int loss, int rare_words) const;
  int cost_of_columns() const;
  int cost_of_pile() const;
  void trim(Beam& beam) const;
  void offer();

  SearchState& state_;
  BestSoFar& so_far_;
  const Pile tiles_;
  const int value_ = tiles_.value(state_.game.values);
  LetterTries trie_;             ///< Of the short words that the tiles spell.
  std::vector<int> is_rare_{0};  ///< For no word, and then for each of them.
  LetterSet vowels_ = 0;
  std::uint64_t steps_for_width_;  ///< What the last search took, for each place in its beam.

  // Drawn afresh for each search.
  std::size_t width_ = 0;
  int overhang_ = 0;  ///< By how many columns a row may reach past the one above.
  int loss_weight_ = 0;
  PerLetter<int> awkwardness_{};

  std::vector<Beam> beams_;  ///< By the number of tiles laid.
  int other_loss_ = 0;       ///< Of the hand's other tiles.
  int ties_ = 0;             ///< 1 if a grid with the best score is still of interest.
  int loss_to_beat_ = 0;
  Stairs next_;  ///< The row that is being laid,
  Pile pile_;    ///< and what it leaves.
};

}  // namespace cubes::big
