// The agreement bound: two merged words can cross only where their true words can.
//
// Each place in a merged word can hold only those true letters that some word behind it has there.
// In a true grid, a crossed tile's letter is one of those for both of its words. So a merged grid
// in which two words cross with no such letter in common stands for no true grid, and is cut.
//
// A required word stands in every true grid, so it is laid as a word of its own, whose places can
// hold just its own letters. The merged word remains, for the other words behind it.
#pragma once

#include "solve/core/letter_sets.h"
#include "solve/core/switches.h"

namespace cubes {

/// A word may cross a tile with these true letters only if it has one of the result in that place.
/// The index of placements sees to that.
inline LetterSet agreeing_letters(LetterSet true_letters, const Switches& switches) {
  return true_letters & (true_letters + switches.leeway(Bound::kAgreement));
}

}  // namespace cubes
