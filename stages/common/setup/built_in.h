// The games and the offensive words, whose files in data/ are part of the program.
#pragma once

#include "common/input/games.h"

namespace cubes {

/// Throws InputError if no game has that name.
Game make_game(std::string_view name = "crossword-cubes");

/// The built-in lists and the list of offensive words come in editions. The first one stays as it
/// is, since stored results and tables hold its digests.
enum class Edition : std::uint8_t { kFirst, kCurrent };

/// The slurs and obscenities that the alphabet can spell, sorted.
std::vector<LongWord> offensive_words(const Spelling& spelling,
                                      Edition edition = Edition::kCurrent);

}  // namespace cubes
