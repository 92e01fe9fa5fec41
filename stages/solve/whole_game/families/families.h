// The families of a game: the merged tiles that a grid can be made of.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "solve/core/question.h"
#include "solve/whole_game/families/merging.h"
#include "solve/whole_game/playable.h"

namespace cubes {

struct Family {
  /// The merged tiles on the table; the other dice are unused.
  Roll selection;
  /// The score with no single: twice the most that they can be worth, less the least that the other
  /// dice can show. A folded blank adds a little; see folded_blanks.h. It holds only for the grids
  /// that reach the score which the family was listed for.
  int ceiling = 0;
  /// No true grid of the family scores more: the ceiling, less the losses that are forced.
  int bound = 0;
  std::uint64_t throws = 0;  ///< Only for the order, so it may wrap round.
};

/// The families whose bound is at least `least`, the highest first, and among equals the most often
/// thrown first. Each has dice for the letters of the required words. None if it would take `room`
/// for more selections at once, or the search is stopped.
std::optional<std::vector<Family>> list_families(const Job& job, const Playable& playable,
                                                 const Merging& merging, int least,
                                                 std::size_t room, const StopCheck& should_stop);

/// Families that are searched at once.
struct FamilyGroup {
  std::span<const Family> families;  ///< In their order.
  Hand tiles;                        ///< The fewest that hold each of them.
};

/// Puts the families into groups, as roll/group.h needs them, whose tiles fit a rack. Those of one
/// group have the same scarcest tiles, the first that they have of the `rarest_first`.
std::vector<FamilyGroup> group_families(std::span<Family> families, Letters rarest_first,
                                        int most_families);

}  // namespace cubes
