// The rolls of a chunk that differ by one tile.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/game/bits.h"
#include "common/game/letters.h"

namespace cubes {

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

}  // namespace cubes
