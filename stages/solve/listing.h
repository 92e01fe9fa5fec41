// The list of best grids that is shown. A search is asked for one more than that, to tell a whole
// list from a cut one.
#pragma once

#include <algorithm>
#include <iterator>

#include "common/game/answer.h"
#include "common/setup/setup.h"

namespace cubes {

inline bool has_offensive_grid(const Answer& answer, const Setup& setup) {
  return std::any_of(answer.plays.begin(), answer.plays.end(),
                     [&](const Play& play) { return setup.is_offensive(play.grid); });
}

/// Drops the grids with an offensive word first, and then the last ones.
inline void cut_list(Answer& answer, int max_grids, const Setup& setup) {
  std::vector<Play>& plays = answer.plays;
  std::ptrdiff_t excess = std::ssize(plays) - max_grids;
  if (excess <= 0) return;
  answer.all_grids_listed = false;
  std::erase_if(plays, [&](const Play& play) {
    return excess > 0 && setup.is_offensive(play.grid) && excess-- > 0;
  });
  plays.resize(max_grids);
}

/// Adds the other's grids, which have the same score, so that the list stays sorted.
inline void add_grids(Answer& answer, const std::vector<Play>& others, const Alphabet& alphabet) {
  const auto key = [&](const Grid& grid) {
    const Cell corner = grid.kept_at().value_or(Cell());
    return std::tuple(grid.text(alphabet), corner.row, corner.column);
  };
  std::vector<Play> plays;
  std::set_union(answer.plays.begin(), answer.plays.end(), others.begin(), others.end(),
                 std::back_inserter(plays),
                 [&](const Play& a, const Play& b) { return key(a.grid) < key(b.grid); });
  answer.plays = std::move(plays);
}

/// Cuts the list so that it holds this play and stays sorted, and gives the play's place in it.
inline std::size_t include_play(const Play& play, Answer& answer, int max_grids,
                                const Setup& setup) {
  const Alphabet& alphabet = setup.game.alphabet;
  std::vector<Play>& plays = answer.plays;
  std::erase_if(plays, [&](const Play& other) { return other.grid == play.grid; });
  cut_list(answer, max_grids - 1, setup);
  const std::string text = play.grid.text(alphabet);
  const auto earlier = [&](const Play& other) { return other.grid.text(alphabet) < text; };
  const auto added = plays.insert(std::partition_point(plays.begin(), plays.end(), earlier), play);
  return added - plays.begin();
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
