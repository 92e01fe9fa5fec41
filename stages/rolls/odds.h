// Whether the dice can show a roll, and in how many ways. Needs no ranking.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rolls/matching.h"

namespace cubes {

/// A number of throws. Sixteen dice of 255 faces fit.
using Throws = __uint128_t;

/// Safe to use from many threads.
class Odds {
 public:
  explicit Odds(Dice dice);

  /// All of them: the product of the numbers of faces.
  Throws throws() const;
  /// Those that show exactly this roll; 0 if none does.
  Throws throws_of(const Roll& roll) const;
  /// The share of them that those are.
  double chance(const Roll& roll) const {
    return static_cast<double>(throws_of(roll)) / static_cast<double>(throws());
  }
  /// Entry v is the number of throws that are worth v.
  std::vector<Throws> throws_by_value(const Values& values) const;

 private:
  /// The number of ways in which exactly the dice `used` show the tiles so far.
  struct Ways {
    DiceSet used;
    Throws count;
  };

  void choose(Letter letter, int copies, DiceSet free, Ways ways, std::vector<Ways>& out) const;

  Dice dice_;
  PerLetter<DiceSet> dice_with_;
  PerLetter<std::array<int, kMaxDice>> faces_{};  // how often each die has the letter
};

/// Why the dice cannot show a roll, such as "no die has j"; none if they can.
std::optional<std::string> why_impossible(const Game& game, const Hand& roll);
/// The note that a typed hand gets if the game's dice or its bag cannot give it, which says why
/// not.
std::optional<std::string> note_on(const Hand& hand, const Game& game);

}  // namespace cubes
