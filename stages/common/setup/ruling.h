// Whether a word counts under a list and its rules, and why not.
#pragma once

#include "common/setup/setup.h"

namespace cubes {

using Ruling = Solver::Ruling;

/// For a word of any length. It reads all the built-in lists, the first time.
Ruling rule_on(Letters word, const Setup& setup);
/// For a typed word. One with a sign or a letter outside the alphabet has the code "not_a_word".
/// Throws InputError if nothing was typed.
Ruling rule_on_typed(std::string_view text, const Setup& setup, const Place& place);

}  // namespace cubes
