// All that the page asks of the rules, the word lists and the search. See src/engine/engine.ts.
#pragma once

#include <string>

namespace cubes {

/// Answers one request in JSON, whose "do" names it, with {"value": ...}; or for bad input with
/// {"refusal": a diagnostic}; or else with {"failure": "why"}. `bytes` brings a word list, for the
/// requests that take one, and then holds the compiled list, if one was asked for.
///
/// The word list and the solver are kept from call to call. A big hand's search with a time limit
/// prints each better score and its grid, so that it is not lost if the search is ended.
std::string answer_request(const std::string& request, std::string& bytes);

}  // namespace cubes
