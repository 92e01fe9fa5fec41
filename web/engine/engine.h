// All that the page asks of the rules, the word lists and the search. See src/engine/engine.ts.
#pragma once

#include <string>

namespace cubes {

struct Reply {
  /// {"value": ...}; or for bad input {"refusal": a diagnostic}; or else {"failure": "why"}.
  std::string json;
  /// A compiled word list, if one was asked for.
  std::string bytes;
};

/// Answers one request in JSON, whose "do" names it. `bytes` is a word list, for those
/// that take one. The word list and the solver are kept from call to call.
Reply answer_request(const std::string& request, std::string bytes);

}  // namespace cubes
