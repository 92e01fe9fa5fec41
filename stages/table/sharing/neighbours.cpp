#include "table/sharing/neighbours.h"

#include <absl/container/flat_hash_map.h>

namespace cubes {
namespace {

Roll without(Roll roll, Letter tile) {
  roll.remove(tile);
  return roll;
}

}  // namespace

Neighbours::Neighbours(std::span<const Roll> rolls) {
  absl::flat_hash_map<Roll, Group> by_common_tiles;
  for (const Roll& roll : rolls) {
    LetterSet& letters = letters_.emplace_back();
    for (const Letter tile : roll) letters |= bit(tile);
    for (const int tile : Members(letters)) by_common_tiles[without(roll, tile)].tiles |= bit(tile);
  }
  for (auto& [common, group] : by_common_tiles) {
    group.first = members_.size();
    members_.resize(group.first + count_bits(group.tiles));
  }
  groups_.reserve(members_.size());
  for (std::uint32_t roll = 0; roll < rolls.size(); ++roll) {
    first_group_.push_back(groups_.size());
    for (const int tile : Members(letters_[roll])) {
      const Group& group = groups_.emplace_back(by_common_tiles[without(rolls[roll], tile)]);
      members_[group.first + count_bits(group.tiles & (bit(tile) - 1))] = roll;
    }
  }
}

}  // namespace cubes
