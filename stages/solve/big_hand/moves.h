// The ways to grow a run into a word.
#pragma once

#include <climits>
#include <functional>
#include <vector>

#include "solve/big_hand/search_state.h"

namespace cubes::big {

/// Tiles of the pile that make one word with tiles of the table. What they spell the other way is
/// not checked.
struct Move {
  Run run;
  Letters word;
  std::vector<Tile> tiles;
};

struct MoveLimits {
  int most_tiles = kMaxTiles;
  /// With each of these, some moves are missed.
  Letter must_lay = 0;        ///< A letter that the pile holds; 0 for none.
  bool spare_blanks = false;  ///< A blank is laid only for a letter that the pile has run out of.
  int most_words = INT_MAX;   ///< How many to try, before giving up.
};

/// Returns whether to go on. It may change the table, if it then restores it.
using MoveVisitor = std::function<bool(const Move&)>;

/// Visits the moves whose word holds this run. An empty table has one run, of length 0, anywhere.
/// False if the visitor or `most_words` ended it.
bool for_each_move(SearchState& state, const Run& run, const MoveLimits& limits,
                   const MoveVisitor& visit);

/// Whether all that the move spells the other way is words.
bool crosses_well(SearchState& state, const Move& move);

}  // namespace cubes::big
