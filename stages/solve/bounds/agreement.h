// The agreement bound: two merged words can cross only where their true words can.
//
// Each place in a merged word can hold only those true letters that some word behind it has there.
// In a true grid, a crossed tile's letter is one of those for both of its words. So a merged grid
// in which two words cross with no such letter in common stands for no true grid, and is cut.
//
// A required word stands in every true grid, so it is laid as a word of its own, whose places can
// hold just its own letters. The merged word remains, for the other words behind it.
#pragma once

#include <span>

#include "solve/core/letter_sets.h"
#include "solve/core/switches.h"

namespace cubes {

/// For each letter of the merged words, the true letters that can stand there.
struct TrueLetters {
  LetterSets sets;
  /// Empty, or the true word for each of the merged words that the rules require. A grid may then
  /// be visited more than once.
  std::span<const Word> required{};
};

/// `common` are the true letters that both words allow on the tile.
inline bool words_agree(LetterSet common, const Switches& switches) {
  return count_bits(common) + switches.leeway(Bound::kAgreement) > 0;
}

}  // namespace cubes
