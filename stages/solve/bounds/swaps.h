// The swap bound: what is proved of one roll cuts the search of its neighbours.
//
// Suppose that a tile x of a grid could be swapped for a y, and its one or two words would still be
// words. That makes a grid of the neighbouring roll that has a y for the x. Its loss is the same if
// the tile is crossed, and differs by the two values if it is single, or by three times that if it
// is unused. So if the neighbour is known to have no grid that loses so little, this roll has no
// grid within the allowance in which x lies in those words, and the search need not look for one.
// The swap might repeat a word, so nothing is cut where the rules forbid that.
#pragma once

#include <vector>

#include "solve/core/letter_sets.h"
#include "solve/core/switches.h"

namespace cubes {

/// What is known of the rolls that differ from the one in hand by one tile.
struct Neighbourhood {
  struct Neighbour {
    Letter out;
    Letter in;
    int least_loss;  ///< No grid of that roll loses less.
  };
  std::vector<Neighbour> neighbours;
  LetterSets stand_ins;  ///< The letters that would make an allowed word in each place.
};

/// For each tile, the letters that cannot take its place in any grid within an allowance.
struct RuledOutSwaps {
  RuledOutSwaps(const Neighbourhood& known, const Game& game, int allowance,
                const Switches& switches)
      : stand_ins(known.stand_ins) {
    for (const auto& [out, in, least_loss] : known.neighbours) {
      if (in == kBlank || out == kBlank) continue;
      const int spare = least_loss - allowance - switches.leeway(Bound::kSwaps);
      const int added_value = game.values[in] - game.values[out];
      if (spare > kUnusedFactor * added_value) unused |= bit(out);
      if (game.rules.no_repeats) continue;
      if (spare > added_value) single[out] |= bit(in);
      if (spare > 0) crossed[out] |= bit(in);
    }
  }

  LetterSets stand_ins;
  PerLetter<LetterSet> crossed{};
  PerLetter<LetterSet> single{};
  LetterSet unused = 0;  ///< The tiles that no such grid leaves unused.
};

}  // namespace cubes
