#include "solve/families/completion.h"

#include <algorithm>
#include <array>

#include "common/game/bits.h"

namespace cubes {
namespace {

/// Gives each tile a die. A die that has a tile keeps one, though it may be another.
class Matching {
 public:
  explicit Matching(const Roll& tiles) : tiles_(tiles) {}

  bool add(LetterSet faces) {
    unsigned tried = 0;
    return place(faces, tried);
  }

 private:
  bool place(LetterSet faces, unsigned& tried) {
    for (int i = 0; i < tiles_.size(); ++i) {
      if (!has(faces, tiles_[i]) || has(tried, i)) continue;
      tried |= only(i);
      if (owner_[i] == 0 || place(owner_[i], tried)) {
        owner_[i] = faces;
        return true;
      }
    }
    return false;
  }

  const Roll& tiles_;
  std::array<LetterSet, kMaxDice> owner_{};  // the faces of each tile's die
};

}  // namespace

Completion::Completion(const Game& game) {
  const auto cheaper = [&](Letter a, Letter b) {
    return std::pair(game.values[a], a) < std::pair(game.values[b], b);
  };
  for (const Die& die : game.dice) {
    LetterSet faces = 0;
    for (const Letter face : die) faces |= only(face);
    dice_.push_back({faces, *std::min_element(die.begin(), die.end(), cheaper)});
  }
  std::sort(dice_.begin(), dice_.end(),
            [&](const Spare& a, const Spare& b) { return cheaper(b.cheapest, a.cheapest); });
}

// The sets of dice that can be matched to the tiles form a matroid, so taking them greedily leaves
// the best ones over.
std::optional<Roll> Completion::operator()(const Roll& tiles) const {
  Matching matching(tiles);
  Roll roll = tiles;
  int unmatched = tiles.size();
  for (const Spare& die : dice_) {
    if (unmatched > 0 && matching.add(die.faces)) {
      --unmatched;
    } else if (roll.size() < std::ssize(dice_)) {
      roll.add(die.cheapest);
    }
  }
  return unmatched == 0 ? std::optional(roll) : std::nullopt;
}

}  // namespace cubes
