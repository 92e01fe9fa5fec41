#include "solve/big_hand/by_words.h"

#include <algorithm>
#include <utility>

namespace cubes::big {
namespace {

class Ruin {
 public:
  Ruin(SearchState& state, const BestSoFar& so_far, int most, std::vector<Run> doubtful)
      : state_(state), so_far_(so_far), spare_(most), doubtful_(std::move(doubtful)) {}

  void take(Cell cell) {
    if (!table_.holds(cell) || so_far_.is_pinned(cell)) return;
    state_.work.add(6 + table_.tiles().size() / 8);
    table_.take(cell);
    --spare_;
    for (const Cell step : kDirections) {
      doubtful_.push_back({cell - step, step});
      doubtful_.push_back({cell + step, step});
    }
  }

  bool leave_a_grid() {
    while (leave_words()) {
      const auto repeat = state_.repeat();
      if (!repeat) return leave_one_island();
      if (!break_up(repeat->second) && !break_up(repeat->first)) break;
    }
    return false;
  }

 private:
  bool leave_words() {
    while (!doubtful_.empty() && spare_ >= 0) {
      const Run doubt = doubtful_.back();
      doubtful_.pop_back();
      if (!table_.holds(doubt.first)) continue;
      const Run run = table_.run(doubt.first, doubt.step);
      if (!state_.reads_well(run) && !break_up(run)) return false;
    }
    return spare_ >= 0;
  }

  /// Takes one of the run's tiles: best one that no other word needs, and one at an end.
  bool break_up(const Run& run) {
    std::pair<int, int> best{-1, 0};
    for (int i = 0; i < run.length; ++i) {
      if (so_far_.is_pinned(run[i])) continue;
      const int single = static_cast<int>(!table_.has_neighbour(run[i], turned(run.step)));
      const int at_end = static_cast<int>(i == 0 || i == run.length - 1);
      best = std::max(best, {32 * single + 16 * at_end + state_.random.below(16), i});
    }
    if (best.first >= 0) take(run[best.second]);
    return best.first >= 0;
  }

  /// The one with the pinned tiles, or else the largest, unless that is a lone tile.
  bool leave_one_island() {
    state_.work.add(20 + 3 * table_.tiles().size());
    const auto islands = table_.islands();
    const auto is_pinned = [&](const std::vector<Cell>& island) {
      return absl::c_any_of(island, [&](Cell cell) { return so_far_.is_pinned(cell); });
    };
    auto stays = absl::c_find_if(islands, is_pinned);
    if (stays == islands.end()) stays = islands.begin();
    for (auto island = islands.begin(); island != islands.end(); ++island) {
      if (island == stays && island->size() > 1) continue;
      if (is_pinned(*island) || std::ssize(*island) > spare_) return false;
      for (const Cell cell : *island) take(cell);
    }
    return true;
  }

  SearchState& state_;
  Tabletop& table_ = state_.table;
  const BestSoFar& so_far_;
  int spare_;  ///< How many more tiles may be taken.
  std::vector<Run> doubtful_;
};

}  // namespace

bool ruin(SearchState& state, const BestSoFar& so_far, const std::vector<Cell>& cells, int most,
          std::vector<Run> doubtful) {
  Ruin ruin(state, so_far, most, std::move(doubtful));
  for (const Cell cell : cells) ruin.take(cell);
  return ruin.leave_a_grid();
}

}  // namespace cubes::big
