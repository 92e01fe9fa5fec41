// The note that a typed roll gets if the game's dice or its bag cannot give it.
#pragma once

#include <optional>
#include <string>

#include "check/dice_match.h"
#include "rolls/odds.h"

namespace cubes {

/// Says why not. None if they can, or the game has neither.
inline std::optional<std::string> note_on(const Hand& hand, const Game& game) {
  if (!game.bag.empty()) {
    const std::optional<std::string> reason = why_not_from_bag(game, hand);
    return reason ? "the bag cannot give this hand: " + *reason : reason;
  }
  if (game.dice.empty() || can_show(game.dice, hand)) return std::nullopt;
  const std::string roll = hand.is_big() ? "this hand" : game.alphabet.spell(hand);
  return "the dice cannot show " + roll + ": " + why_impossible(game, hand).value_or("");
}

}  // namespace cubes
