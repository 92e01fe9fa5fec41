// Finds good grids for a chunk's rolls without searching, by changing those of their neighbours.
//
// Take one tile off a grid, and put any tile on wherever it makes words: that is a grid of a
// neighbouring roll. If that roll has no better grid, this one is kept, and is changed in its turn.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>
#include "table/sharing/grid_editor.h"

namespace cubes {

// The rolls of a chunk that differ by one tile.

/// Rolls are known by their numbers in the chunk.
class Neighbours {
 public:
  /// Rolls that have all their tiles but one in common.
  struct Group {
    LetterSet tiles = 0;    ///< What the remaining tile may be.
    std::size_t first = 0;  ///< Where its rolls begin in `members_`.
  };

  explicit Neighbours(std::span<const Roll> rolls);

  /// The rolls that have any tile in place of this one of the roll's, itself among them.
  const Group& of(std::uint32_t roll, Letter out) const {
    return groups_[first_group_[roll] + count_bits(letters_[roll] & (bit(out) - 1))];
  }
  /// The roll of a group that has this one of its `tiles`.
  std::uint32_t with(const Group& group, Letter in) const {
    return members_[group.first + count_bits(group.tiles & (bit(in) - 1))];
  }
  /// The different tiles of a roll.
  LetterSet tiles_of(std::uint32_t roll) const { return letters_[roll]; }

 private:
  std::vector<LetterSet> letters_;
  std::vector<std::size_t> first_group_;
  std::vector<Group> groups_;  ///< For each roll in turn, one for each of its different tiles.
  std::vector<std::uint32_t> members_;
};

class Spreader {
 public:
  Spreader(const Game& game, const Gaps& gaps, std::span<const Roll> rolls,
           const Neighbours& neighbours)
      : game_(game),
        rolls_(rolls),
        neighbours_(neighbours),
        editor_(gaps, game.values),
        best_(rolls.size()) {}

  const Roll& roll(std::uint32_t number) const { return rolls_[number]; }
  /// The least loss of the roll's grids so far.
  int loss(std::uint32_t roll) const { return best_[roll].loss; }
  void add(std::uint32_t roll, const Grid& grid, int loss);
  /// Changes one waiting grid in every way, and returns its roll; none if no grid waits.
  std::optional<std::uint32_t> step();

 private:
  /// A roll keeps several grids that tie, since each leads to other neighbours. Grids with no loss
  /// are plentiful, so fewer of those will do.
  static constexpr int kMostKept = 6;
  static constexpr int kMostKeptOfNoLoss = 2;

  struct Best {
    int loss = kNoGrid;
    int kept = 0;                                   ///< Grids with that loss.
    std::array<std::uint16_t, kMostKept> hashes{};  ///< A collision only drops a tie.
  };
  struct Waiting {
    CompactGrid layout;
    std::uint32_t roll;
  };
  /// A grid of all of a roll's tiles but one, and the rolls that have those tiles.
  struct Rest {
    const CompactGrid& layout;
    int loss;
    const Neighbours::Group& rolls;
  };

  void change(const Waiting& grid, int loss);
  void change_tile(const Waiting& grid, int number, int loss);
  void change_unused(const Waiting& grid, int loss);
  void put_anywhere(const Rest& rest);
  void put(const Rest& rest, int cell, LetterSet faces);
  bool repeats_a_word(const CompactGrid& layout) const {
    return game_.rules.no_repeats && editor_.repeats_a_word(layout);
  }
  bool wants(std::uint32_t roll, int loss) const;
  void keep(std::uint32_t roll, CompactGrid layout, int loss);

  const Game& game_;
  std::span<const Roll> rolls_;
  const Neighbours& neighbours_;
  GridEditor editor_;
  std::vector<Best> best_;
  std::map<int, std::vector<Waiting>> waiting_;  ///< By loss, so that the best go first.
};

}  // namespace cubes
