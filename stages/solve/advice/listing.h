// The list of best grids that is shown. A search is asked for one more than that, to tell a whole
// list from a cut one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "common/game/answer.h"

namespace cubes {

inline void cut_list(Answer& answer, int max_grids) {
  if (std::ssize(answer.plays) > max_grids) answer.plays.resize(max_grids);
}

/// Cuts the list so that it holds this play and stays sorted, and gives the play's place in it.
inline std::size_t include_play(const Play& play, Answer& answer, int max_grids,
                                const Alphabet& alphabet) {
  std::vector<Play>& plays = answer.plays;
  std::erase_if(plays, [&](const Play& other) { return other.grid == play.grid; });
  cut_list(answer, max_grids - 1);
  const std::string text = play.grid.text(alphabet);
  const auto earlier = [&](const Play& other) { return other.grid.text(alphabet) < text; };
  const auto added = plays.insert(std::partition_point(plays.begin(), plays.end(), earlier), play);
  return added - plays.begin();
}

}  // namespace cubes
