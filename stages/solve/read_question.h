// From a question as it is typed to one that the searches take. The typed one is the library's
// Query, which holds only text and standard types; the command line and JSON fill it too.
#pragma once

#include "common/files/json.h"
#include "common/setup/setup.h"
#include "solve/core/question.h"

namespace cubes {

using Query = Solver::Query;

inline constexpr int kMostGrids = 1'000'000'000;

/// About a game's rolls. It starts the clock of the query's time limit.
Question read_question(const Query& query, Scope scope, std::uint64_t rolls = 0);

/// Gives the place of an error in the "roll", the "keep" or the "grid".
using PlaceOf = std::function<Place(const std::string& member)>;

/// About a hand, and perhaps the player's own grid of it. Without a roll, that grid's tiles are the
/// hand. Throws InputError, also if the hand lacks kept tiles, or is too big for what is asked.
Question read_question(const Query& query, const std::optional<std::string>& roll,
                       const std::optional<std::string>& grid, const Setup& setup,
                       const PlaceOf& place_of);

/// Throws InputError if the hand lacks a kept tile.
void require_kept_tiles(const Question& question, const Alphabet& alphabet, const Place& place);

inline constexpr JsonKind kQuestionJson{
    "bad_question", R"(write one object a line, such as {"roll": "act", "keep": "A"})"};

/// The same from JSON, whose members take the place of those of `usual`. Its rules must be in the
/// set-up already; see own_rules.h.
Question read_question(const JsonObject& object, Query usual, const Setup& setup);

}  // namespace cubes
