// The grids that hold one word, their opening, laid word by word straight from the dice.
//
// The search settles slots as that for one roll does (roll/grow.cpp), but it has no roll: a
// matching tells whether the dice can show the tiles so far. The word-value bound cuts it.
//
// The opening bound: of a grid's words, one has the lowest number. So the grids of an opening need
// only that word and later ones, and the word-value bound need only know of those. Where the rules
// require a word, that is the only opening, and all words may follow it.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "solve/core/question.h"
#include "solve/whole_game/grid_sink.h"
#include "solve/whole_game/openings/ranked_words.h"

namespace cubes {

struct Opening {
  std::uint32_t word = 0;  ///< Its number.
  /// Where openings are few, each is searched in parts, by the number of the second word.
  std::uint32_t part = 0;
  std::uint32_t parts = 1;  ///< A power of two.
};

/// What one thread keeps from opening to opening.
struct OpeningState {
  const Job& job;
  const RankedWords& words;
  const RollTree rolls = cheapest_first(job.game);
  std::optional<WordValueBound> bound{};
  std::pair<std::uint32_t, std::uint32_t> known{};  ///< The numbers of the bound's words.
};

/// Offers each of the opening's grids that is wanted, once. The words for that score must be
/// admitted.
Effort search_opening(OpeningState& state, const Opening& opening, const GridSink& sink,
                      const StopCheck& should_stop);

}  // namespace cubes
