// The terms that a score holds under: the rules, the dice, the values and the word list. Results
// and tables store them as the JSON members "rules" and "inputs", which docs/formats.md describes.
#pragma once

#include "common/files/json.h"
#include "common/setup/setup.h"

namespace cubes {

/// An object with the members "rules" and "inputs". Those of the word list are null in a set-up
/// without words.
Json terms_json(const Setup& setup);

/// The set-up, with the first edition of its built-in list or of the offensive words where the
/// stored terms have that one's digest. If the user named no list, any of the three will do.
Setup in_edition_of(const Json& stored, const Setup& given);

/// Lines for people: the word list, and the rules that are not the usual ones.
std::string terms_text(const Json& terms);

/// One way in which stored terms differ from those in use.
struct Difference {
  std::string what;     ///< Follows "it was made with": "other dice", "min_word 3, not 2".
  std::string options;  ///< The options that set it: "--game and --cubes".
};

/// Empty if every roll scores the same under both. The names of files, and the order of dice, faces
/// and words, do not matter. `stored` may be any JSON; what it says nothing of is not compared.
std::vector<Difference> differences(const Json& stored, const Json& in_use);

/// The letters, values and dice of stored terms, with default rules. None unless the terms are
/// complete and exactly as `terms_json` writes them.
std::optional<Game> game_of_terms(const Json& terms);

}  // namespace cubes
