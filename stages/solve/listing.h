// The list of best grids that is shown. A search is asked for one more than that, to tell a whole
// list from a cut one.
#pragma once

#include <algorithm>
#include <iterator>

#include "common/game/answer.h"
#include "common/setup/setup.h"

namespace cubes {

/// Adds the other's grids, which have the same score, so that the list stays sorted.
inline void add_grids(Answer& answer, const std::vector<Play>& others, const Alphabet& alphabet) {
  std::vector<Play> plays;
  std::set_union(answer.plays.begin(), answer.plays.end(), others.begin(), others.end(),
                 std::back_inserter(plays), [&](const Play& a, const Play& b) {
                   return a.grid.key(alphabet) < b.grid.key(alphabet);
                 });
  answer.plays = std::move(plays);
}

/// Cuts the list so that it holds this play and stays sorted, and makes that the one to show. The
/// grids with an offensive word go first, and then the last ones.
inline void show_play(const Play& play, Answer& answer, int max_grids, const Setup& setup) {
  std::vector<Play>& plays = answer.plays;
  std::erase_if(plays, [&](const Play& other) { return other.grid == play.grid; });
  if (std::ptrdiff_t excess = std::ssize(plays) + 1 - max_grids; excess > 0) {
    answer.all_grids_listed = false;
    std::erase_if(plays, [&](const Play& other) {
      return excess > 0 && setup.is_offensive(other.grid) && excess-- > 0;
    });
    plays.resize(max_grids - 1);
  }
  const Alphabet& alphabet = setup.game.alphabet;
  const Grid::Key key = play.grid.key(alphabet);
  const auto earlier = [&](const Play& other) { return other.grid.key(alphabet) < key; };
  const auto added = plays.insert(absl::c_partition_point(plays, earlier), play);
  answer.shown = added - plays.begin();
}

/// `polite` answers the same question without the offensive words. If it scores as much, its grids
/// are added, and the result is true.
inline bool add_polite_grids(Answer& answer, const Answer& polite, const Alphabet& alphabet) {
  answer.nodes += polite.nodes;
  answer.stopped = answer.stopped || polite.stopped;
  if (polite.score != answer.score || polite.grids_listed() == 0) return false;
  add_grids(answer, polite.plays, alphabet);
  return true;
}

}  // namespace cubes
