// Random throws and hands that a seed repeats on every platform.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "common/game/game.h"

namespace cubes {

/// The n-th output, counted from 0, of the SplitMix64 generator that starts from `state`.
constexpr std::uint64_t split_mix(std::uint64_t state, std::uint64_t n) {
  std::uint64_t bits = state + (n + 1) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

/// The face of each die in throw number `index` of a seed. It needs none of the throws before it,
/// so threads can share a sample in any way. The remainder favours some faces, but by less than 1
/// in 10^17.
inline Word random_faces(const Dice& dice, std::uint64_t seed, std::uint64_t index) {
  const std::uint64_t state = split_mix(seed, 0);
  std::uint64_t draw = index * kMaxDice;
  Word faces;
  for (const Die& die : dice) faces.push_back(die[split_mix(state, draw++) % die.size()]);
  return faces;
}

inline Roll random_throw(const Dice& dice, std::uint64_t seed, std::uint64_t index) {
  return Roll(random_faces(dice, seed, index));
}

/// How many tiles a player first draws from a bag.
inline constexpr int kOpeningHand = 21;

/// Hand number `index` of a seed: the first `size` tiles of the shuffled bag, which must have as
/// many. So a larger hand holds the smaller one, as after a peel.
inline Hand random_hand(const Hand& bag, int size, std::uint64_t seed, std::uint64_t index) {
  const std::uint64_t state = split_mix(seed, 0);
  std::vector<Letter> tiles(bag.begin(), bag.end());
  for (int i = 0; i < size; ++i) {
    const std::uint64_t draw = split_mix(state, index * kMaxTiles + i);
    std::swap(tiles[i], tiles[i + draw % (tiles.size() - i)]);
  }
  tiles.resize(size);
  return Hand(tiles);
}

/// That throw of a game's dice, or that hand from its bag.
inline Hand random_tiles(const Game& game, std::uint64_t seed, std::uint64_t index,
                         int from_bag = kOpeningHand) {
  return game.bag.empty() ? Hand(random_faces(game.dice, seed, index))
                          : random_hand(game.bag, from_bag, seed, index);
}

}  // namespace cubes
