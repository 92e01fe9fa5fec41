// The note that a typed roll gets if it is no throw of the game's dice.
#pragma once

#include <optional>
#include <string>

#include "check/dice_match.h"
#include "rolls/odds.h"

namespace cubes {

/// Says why the dice cannot show a roll. None if they can, or the game has no dice.
inline std::optional<std::string> note_on(const Roll& roll, const Game& game) {
  if (game.dice.empty() || can_show(game.dice, roll)) return std::nullopt;
  return "the dice cannot show " + game.alphabet.spell(roll) + ": " + *why_impossible(game, roll);
}

}  // namespace cubes
