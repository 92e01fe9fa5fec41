// What cubes-dict prints.
#pragma once

#include <optional>
#include <string>

#include "common/game/game.h"
#include "common/setup/ruling.h"
#include "common/words/dictionary.h"

namespace cubes {

/// The words that the rules allow and the roll can spell: in lower case, sorted, one a line.
std::string listing(const Dictionary& dictionary, const Game& game,
                    const std::optional<Hand>& roll);
std::string listing_json(const Dictionary& dictionary, const std::string& listing);

std::string ruling_text(const Ruling& ruling);
std::string ruling_json(const Ruling& ruling);

/// The list's source, and what was kept and left out. It names no folder, and never varies.
std::string summary(const Dictionary& dictionary, const Setup& setup);
std::string summary_json(const Dictionary& dictionary, const Setup& setup);

}  // namespace cubes
