#include "solve/big_hand/peel.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/big_hand/moves.h"

namespace cubes::big {
namespace {

/// Why the table holds no legal grid.
struct Defect {
  std::vector<Run> runs;  ///< One of them must grow.
  /// Of the islands that stand apart, how many there are, and the steps from the smallest to the
  /// next. Both are 0 for another defect.
  std::pair<std::size_t, int> apart{};
};

Defect smallest_island(SearchState& state, const std::vector<std::vector<Cell>>& islands) {
  const int reach = state.table.pile().size() + 1 + state.switches.leeway(Bound::kReach);
  std::vector<std::pair<int, Cell>> shore;
  for (const Cell cell : islands.back()) {
    int gap = islands.size() == 1 ? 0 : INT_MAX;
    for (std::size_t i = 0; i + 1 < islands.size(); ++i) {
      for (const Cell other : islands[i]) gap = std::min(gap, distance(cell, other));
    }
    if (gap <= reach) shore.emplace_back(gap, cell);
  }
  state.work.add(islands.back().size() * state.table.tiles().size() / 8);
  absl::c_stable_sort(shore, [](const auto& a, const auto& b) { return a.first < b.first; });
  Defect defect{{}, {islands.size(), shore.empty() ? INT_MAX : shore.front().first}};
  for (const auto& [gap, cell] : shore) {
    for (const Cell step : kDirections) {
      const Run run = state.table.run(cell, step);
      if (absl::c_linear_search(defect.runs, run)) continue;
      defect.runs.push_back(run);
    }
  }
  return defect;
}

std::optional<Defect> find_defect(SearchState& state) {
  state.work.add(40 + 5 * state.table.tiles().size());
  Run longest;  // it can grow in the fewest ways
  for (const Run& run : state.table.runs(2)) {
    if (run.length > longest.length && !state.reads_well(run)) longest = run;
  }
  if (longest.length > 0) return Defect{{longest}};
  if (const auto repeat = state.repeat()) return Defect{{repeat->first, repeat->second}};
  const auto islands = state.table.islands();
  if (islands.size() == 1 && islands.front().size() > 1) return std::nullopt;
  return smallest_island(state, islands);
}

/// Takes only moves that spoil no other run, and that bring islands nearer.
bool mend_greedily(SearchState& state, const Defect& defect) {
  constexpr std::size_t kMostRuns = 16;
  constexpr MoveLimits kLimits{.most_tiles = 8, .spare_blanks = true, .most_words = 2000};
  for (const Run& run : std::span(defect.runs).first(std::min(defect.runs.size(), kMostRuns))) {
    std::vector<std::vector<Tile>> moves;
    for_each_move(state, run, kLimits, [&](const Move& move) {
      if (crosses_well(state, move)) moves.push_back(move.tiles);
      return true;
    });
    state.work.add(10 * moves.size());
    state.random.shuffle(moves);
    absl::c_stable_sort(moves, [](const auto& a, const auto& b) { return a.size() < b.size(); });
    for (const std::vector<Tile>& tiles : moves) {
      if (state.work.over()) return false;
      state.table.put(tiles);
      const std::optional<Defect> next = find_defect(state);
      if (!next) return true;
      const bool helps = defect.apart.first == 0 || next->apart < defect.apart;
      if (helps && mend_greedily(state, *next)) return true;
      state.table.take_last(tiles.size());
    }
  }
  return false;
}

}  // namespace

bool for_each_mended(SearchState& state, const std::function<bool()>& visit) {
  const std::optional<Defect> defect = find_defect(state);
  if (!defect) return visit();
  const MoveVisitor go_on = [&](const Move& move) {
    if (state.work.over()) return false;
    const bool is_last = std::ssize(move.tiles) == state.table.pile().size();
    if (is_last && !crosses_well(state, move)) return true;
    state.table.put(move.tiles);
    const bool complete = for_each_mended(state, visit);
    state.table.take_last(move.tiles.size());
    return complete;
  };
  return absl::c_all_of(defect->runs, [&](const Run& run) {
    return !state.work.over() && for_each_move(state, run, {}, go_on);
  });
}

bool mend_somehow(SearchState& state) {
  const std::optional<Defect> defect = find_defect(state);
  return !defect || mend_greedily(state, *defect);
}

}  // namespace cubes::big
