// Which letters fill a gap in a word.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <span>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"

namespace cubes {

/// Safe to use from many threads.
class Gaps {
 public:
  /// Longer words are rare in best grids, and are left out; so less work is shared, but no answer
  /// changes.
  static constexpr int kLongest = 8;

  /// A word with one gap, a byte for each letter, the last one lowest.
  ///
  ///   C _ T    0x00'00'00'00'00'03'ff'14
  using Pattern = std::uint64_t;
  static constexpr Letter kGap = 0xff;
  static constexpr Pattern followed(Pattern pattern, Letter letter) {
    return pattern << 8 | letter;
  }
  static_assert(sizeof(Pattern) == kLongest);

  Gaps(const Rules& rules, const Trie& trie);

  /// The letters that make it a word which the rules allow.
  LetterSet fillers(Pattern pattern) const {
    const auto found = fillers_.find(pattern);
    return found == fillers_.end() ? 0 : found->second;
  }
  /// The same for a gap at each letter of each word up to kLongest, in the trie's order.
  std::span<const LetterSet> stand_ins() const { return stand_ins_; }

 private:
  absl::flat_hash_map<Pattern, LetterSet> fillers_;
  std::vector<LetterSet> stand_ins_;
};

}  // namespace cubes
