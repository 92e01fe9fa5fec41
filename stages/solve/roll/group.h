// Several selections of one rack, searched at once.
//
// Selections that differ in a tile or two share most of their half-built grids. So one grid is
// grown from all the tiles that any of them has, and carries along the selections that it still
// suits. Each of those is dropped only by a bound that holds for it alone, so none loses a grid.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/core/rack.h"

namespace cubes {

/// One selection of a group, told by the tiles that it leaves out.
struct Omission {
  Subrack tiles;
  TileBits bits;  ///< The same tiles.
  int penalty;    ///< Its grids count as losing this much more.
};

/// The partition bound of a position, for each selection: the entries for its unsettled tiles lie
/// so far before these as it leaves out.
struct LossEntries {
  const std::int16_t* one_way;
  const std::int16_t* other_way;

  int of(const Omission& omission) const {
    return *(one_way - omission.tiles) + *(other_way - omission.tiles) + omission.penalty;
  }
  friend bool operator==(const LossEntries&, const LossEntries&) = default;
};

/// The selections that one position suits. They all have equally many blanks.
class Group {
 public:
  std::span<const Omission> members() const { return {members_.data(), size_}; }
  Subrack spare = 0;        ///< The tiles that they all leave out.
  int fewest_left_out = 0;  ///< How many tiles the fullest one leaves out.

  /// Becomes those of `members` that leave out only tiles of `left`, and of which `suits` is true.
  template <class Suits>
  void choose(std::span<const Omission> members, const Rack& rack, Subrack left,
              const Suits& suits) {
    if (members_.size() < members.size()) members_.resize(members.size());
    const TileBits laid = ~rack.bits(left);
    std::size_t holders = 0;
    for (const Omission& member : members) {
      members_[holders] = member;
      holders += static_cast<int>((member.bits & laid) == 0);  // too random to branch on
    }
    size_ = 0;
    fewest_left_out = kMaxRack;
    TileBits spare_bits = ~laid;
    for (const Omission& member : std::span(members_.data(), holders)) {
      if (!suits(member)) continue;
      spare_bits &= member.bits;
      fewest_left_out = std::min(fewest_left_out, count_bits(member.bits));
      members_[size_++] = member;
    }
    spare = 0;
    for (const int tile : Members(size_ > 0 ? spare_bits : 0)) spare += rack.kind_at(tile).one;
  }

  /// Whether one of them has the tiles for a word, and then loses at most `allowed`. The word
  /// leaves `left` of the rack's tiles, and the entries are those after it.
  bool can_lay(const Rack& rack, Subrack left, const LossEntries& entries, int allowed) const {
    const TileBits laid = ~rack.bits(left);
    const int blanks = rack.blanks(left);
    for (const Omission& member : members()) {
      const TileBits lacking = member.bits & laid;
      if (count_bits(lacking) > blanks) continue;
      LossEntries own = entries;  // blanks stand in for the tiles that it lacks
      for (const int tile : Members(lacking))
        own.one_way += rack.kind_at(tile).one - Rack::kOneBlank;
      if (own.of(member) <= allowed) return true;
    }
    return false;
  }

 private:
  std::vector<Omission> members_;
  std::size_t size_ = 0;
};

}  // namespace cubes
