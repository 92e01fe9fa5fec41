#include "solve/big_hand/search_state.h"

namespace cubes::big {

std::vector<std::pair<LongWord, Run>> SearchState::laid_words() {
  std::vector<std::pair<LongWord, Run>> laid;
  for (const Run& run : table.runs(2)) laid.emplace_back(long_word(table.read(run)), run);
  work.add(20 * laid.size());
  absl::c_stable_sort(laid, [](const auto& a, const auto& b) { return a.first < b.first; });
  return laid;
}

std::optional<std::pair<Run, Run>> SearchState::repeat() {
  if (!game.rules.no_repeats) return std::nullopt;
  const auto laid = laid_words();
  const auto twin =
      absl::c_adjacent_find(laid, [](const auto& a, const auto& b) { return a.first == b.first; });
  if (twin == laid.end()) return std::nullopt;
  return std::pair(twin[0].second, twin[1].second);
}

}  // namespace cubes::big
