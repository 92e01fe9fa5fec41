#include "solve/whole_game/grid_sink.h"

#include <algorithm>
#include <utility>

#include "common/game/bits.h"

namespace cubes {

Completion::Completion(const Game& game) : by_face_(dice_by_face(game.dice)) {
  const auto cheaper = [&](Letter a, Letter b) {
    return std::pair(game.values[a], a) < std::pair(game.values[b], b);
  };
  for (const Die& die : game.dice) {
    LetterSet faces = 0;
    for (const Letter face : die) faces |= bit(face);
    dice_.push_back({faces, *std::min_element(die.begin(), die.end(), cheaper)});
  }
  std::sort(dice_.begin(), dice_.end(),
            [&](const Spare& a, const Spare& b) { return cheaper(b.cheapest, a.cheapest); });
}

bool Completion::can_show(const Roll& tiles) const {
  Matching matching;
  return std::all_of(tiles.begin(), tiles.end(),
                     [&](Letter tile) { return matching.add(by_face_[tile]); });
}

// The sets of dice that can be matched to the tiles form a matroid, so taking them greedily leaves
// the best ones over.
std::optional<Roll> Completion::operator()(const Roll& tiles) const {
  Matching matching;
  Roll roll = tiles;
  int unmatched = tiles.size();
  for (const Spare& die : dice_) {
    std::uint16_t shown = 0;
    for (int i = 0; i < tiles.size(); ++i) shown |= has(die.faces, tiles[i]) ? bit(i) : 0;
    if (unmatched > 0 && matching.add(shown)) {
      --unmatched;
    } else if (roll.size() < std::ssize(dice_)) {
      roll.add(die.cheapest);
    }
  }
  return unmatched == 0 ? std::optional(roll) : std::nullopt;
}

}  // namespace cubes
