// The rules and the scoring, applied to one grid. Shares no code with the search.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "check/dice_match.h"
#include "check/verdict.h"
#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes {

struct Setup;

/// Whether the word list has a word. The judge applies the rules and bans itself.
using IsWord = std::function<bool(const Word&)>;
/// The same for a word of more than kMaxDice letters, which only a big hand can lay.
using IsLongWord = std::function<bool(const LongWord&)>;

/// The tile's letter in upper case, or in lower case for a blank.
const std::string& written(const Tile& tile, const Alphabet& alphabet);

/// With no hand, no tile is unused. The empty grid leaves all of its hand unused. Without
/// `is_long_word`, the list has no long words. No word is rare.
Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Hand>& hand = std::nullopt, const IsLongWord& is_long_word = {});

/// The same under a set-up's list, with its rare words marked.
Verdict judge(const Setup& setup, const Grid& grid, const std::optional<Hand>& hand = std::nullopt);

}  // namespace cubes
