// Whether the dice can show a roll, and in how many ways. Needs no ranking.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/game.h"
#include "rolls/matching.h"

namespace cubes {

/// A number of throws. Sixteen dice of 255 faces fit.
using Throws = __uint128_t;

std::string decimal(Throws throws);

/// Why tiles cannot be shown at once: more of them have these letters than dice do.
struct Shortage {
  LetterSet letters = 0;
  int tiles = 0;
  int dice = 0;
};

/// Safe to use from many threads.
class Odds {
 public:
  explicit Odds(Dice dice);

  /// All of them: the product of the numbers of faces.
  Throws throws() const;
  /// Those that show exactly this roll; 0 if none does.
  Throws throws_of(const Roll& roll) const;
  /// Entry v is the number of throws that are worth v.
  std::vector<Throws> throws_by_value(const Values& values) const;

  /// Whether different dice can show these tiles, which are a roll or a part of one.
  bool can_show(const Roll& tiles) const { return !shortage(tiles); }
  std::optional<Shortage> shortage(const Roll& tiles) const;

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
/// The same for a game with a bag, such as "it has 3 of q, and the bag has 2".
std::optional<std::string> why_not_from_bag(const Game& game, const Hand& hand);

}  // namespace cubes
