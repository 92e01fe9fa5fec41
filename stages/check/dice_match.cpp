#include "check/dice_match.h"

#include <bitset>

namespace cubes {
namespace {

/// The face that each die shows, where it has been given one.
using Faces = std::array<std::optional<Letter>, kMaxDice>;

/// Finds a die for a tile, moving earlier tiles to other dice if it must: an augmenting path.
bool assign(const Dice& dice, Letter tile, Faces& shown, std::bitset<kMaxDice>& tried) {
  for (std::size_t die = 0; die < dice.size(); ++die) {
    if (tried[die] || !absl::c_linear_search(dice[die], tile)) continue;
    tried[die] = true;
    if (!shown[die] || assign(dice, *shown[die], shown, tried)) {
      shown[die] = tile;
      return true;
    }
  }
  return false;
}

std::optional<Faces> throw_of(const Dice& dice, const Hand& roll) {
  if (roll.size() != std::ssize(dice)) return std::nullopt;
  Faces shown{};
  for (const Letter tile : roll) {
    std::bitset<kMaxDice> tried;
    if (!assign(dice, tile, shown, tried)) return std::nullopt;
  }
  return shown;
}

}  // namespace

bool can_show(const Dice& dice, const Hand& roll) { return throw_of(dice, roll).has_value(); }

std::optional<DieNumbers> dice_of_tiles(const Dice& dice, const Hand& roll, const Grid& grid) {
  std::optional<Faces> free = throw_of(dice, roll);
  if (!free) return std::nullopt;
  DieNumbers numbers;
  numbers.reserve(grid.tiles().size());
  for (const Tile& tile : grid.tiles()) {
    const auto die = absl::c_find(*free, tile.face()) - free->begin();
    if (die == kMaxDice) return std::nullopt;
    (*free)[die].reset();
    numbers.push_back(static_cast<int>(die) + 1);
  }
  return numbers;
}

bool are_dice_of_tiles(const DieNumbers& numbers, const Dice& dice, const Hand& roll,
                       const Grid& grid) {
  if (numbers.size() != grid.tiles().size()) return false;
  // Each die that is named must show its tile's face, so it is left with that face alone.
  Dice narrowed = dice;
  std::bitset<kMaxDice> named;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] < 1 || numbers[i] > std::ssize(dice)) return false;
    const int die = numbers[i] - 1;
    const Letter face = grid.tiles()[i].face();
    if (named[die] || !absl::c_linear_search(dice[die], face)) return false;
    named[die] = true;
    narrowed[die] = {face};
  }
  return can_show(narrowed, roll);
}

}  // namespace cubes
