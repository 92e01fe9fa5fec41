// Checking one grid of a JSON file, with all that is listed beside it.
#pragma once

#include <optional>
#include <vector>

#include "check/claims.h"
#include "check/json_members.h"
#include "common/input/typed.h"

namespace cubes {

/// What a file says of all its entries.
struct EntryTerms {
  const ClaimChecker& checker;
  /// The game's, in the file's own order where it lists them, which gives their numbers.
  Dice numbered_dice;
  /// The rolls were not typed, so the dice must be able to show them.
  bool are_throws = false;
  /// The tiles that each grid must hold, at its `kept_at`.
  std::optional<TypedGrid> keep{};
};

/// Reads the entry's roll and grid, in which the tiles that lie where they were kept are marked.
Claim claim_of(const JsonMembers& entry, std::optional<int> score, bool proved,
               const EntryTerms& terms);

/// Those of the claim, and of the entry's `words`, `unused`, `dice` and `kept_at`.
std::vector<Diagnostic> entry_faults(const JsonMembers& entry, const Claim& claim,
                                     const EntryTerms& terms);

}  // namespace cubes
