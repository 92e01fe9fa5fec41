// Numbers a game's rolls so that similar ones are neighbours, and cuts them into chunks.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rolls/ranking.h"

namespace cubes {

/// Rolls are sorted by how many of their tiles are `counted`, the most first, and then
/// alphabetically, with the letters in the order of `letters`.
struct RollOrder {
  std::vector<Letter> letters;  ///< The blank and each letter.
  std::vector<Letter> counted;
};

class Chunks {
 public:
  struct Place {
    std::uint64_t chunk;
    std::uint64_t index;
  };

  /// Unless it is given, the chunks' size follows from the number of rolls.
  Chunks(const Dice& dice, RollOrder order, std::optional<std::uint64_t> size = {});

  const RollOrder& order() const { return order_; }
  std::uint64_t rolls() const { return rolls_; }
  std::uint64_t chunk_size() const { return size_; }
  std::uint64_t count() const { return (rolls_ - 1) / size_ + 1; }
  std::uint64_t size_of(std::uint64_t chunk) const {
    return std::min(size_, rolls_ - chunk * size_);
  }

  /// The chunk to solve at this turn. The turns jump all over the game, so that any part of the
  /// work says how long the whole will take.
  std::uint64_t at_turn(std::uint64_t turn) const;
  std::vector<Roll> rolls_of(std::uint64_t chunk) const;
  /// None if the dice cannot show the roll.
  std::optional<Place> locate(const Roll& roll) const;

 private:
  RollOrder order_;
  PerLetter<Letter> places_;  ///< Of each letter, in `order_.letters`.
  Ranking ranking_;           ///< Of dice that show places for letters; a counted one is worth 1.
  std::uint64_t rolls_;
  std::uint64_t size_;
};

}  // namespace cubes
