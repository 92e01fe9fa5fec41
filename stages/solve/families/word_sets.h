// The maximum where words are long: branch and bound over sets of words, with no rolls at all.
//
// Such a grid has a handful of words, and scores their value less that of the unused dice. So
// choose the words' lengths and the number of crossings, then the words, the most valuable first,
// and the letters that they share. Where the dice can show the resulting tiles, the ordinary search
// lays them.
//
// The word-set bound: a partial set is given up if its value, plus that of the best word of each
// length still to choose, less the least that the unused dice can show, is below the score wanted.
// Every grid's words are one of the sets, so no grid that reaches that score is lost.
#pragma once

#include <cstdint>
#include <optional>

#include "solve/core/job.h"
#include "solve/families/grid_sink.h"

namespace cubes {

/// Whether this search is quicker than that over families. No grid then has more than four words.
inline bool prefers_word_sets(const Rules& rules) { return rules.min_word >= 5; }

struct WordSetOutcome {
  /// If the search was stopped: no grid that it has not yet offered scores more.
  std::optional<int> unsearched;
  std::uint64_t nodes = 0;
};

/// Offers each grid of the game that is wanted. Right for any rules, and quick for long words.
/// `report` gets the bound on all that is not yet searched.
WordSetOutcome search_word_sets(const Job& job, const GridSink& sink,
                                const std::function<void(int unsearched)>& report);

}  // namespace cubes
