#include "table/sharing/refills.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solve/families/unmerge.h"

namespace cubes {

Refills::Refills(const Game& game, const Playable& playable)
    : rules_(game.rules),
      merging_(playable.words(), game.values),
      words_(playable.words(), merging_),
      order_(game.alphabet.size() + 1) {
  PerLetter<std::size_t> group_size{};
  for (const std::vector<Letter>& group : merging_.groups()) {
    for (const Letter letter : group) group_size[letter] = group.size();
  }
  const auto place = [&](Letter letter) {
    return std::pair(group_size[letter], -game.values[letter]);
  };
  std::iota(order_.begin(), order_.end(), kBlank);
  std::stable_sort(order_.begin() + 1, order_.end(),
                   [&](Letter a, Letter b) { return place(a) < place(b); });
}

void Refills::visit(const Grid& grid, const std::function<void(const Roll&)>& visitor) const {
  constexpr int kMostSteps = 2000;
  std::vector<Tile> merged = grid.tiles();
  for (Tile& tile : merged) tile.letter = merging_(tile.letter);
  int steps = 0;
  unmerge(Grid(merged), words_, rules_,
          {[&](const std::vector<Tile>& /*tiles*/, unsigned /*chosen*/) {
             return ++steps <= kMostSteps;
           },
           [&](const std::vector<Tile>& tiles) {
             visitor(faces_of(tiles));
             return true;
           }});
}

}  // namespace cubes
