// Errors and notes, as data. Whoever shows one words it: the programs with `text`, and the page
// from its code and its facts.
#pragma once

#include "cubes/cubes.h"

namespace cubes {

/// Where input came from: a file or an option, and a line counted from 1, or 0 for none.
struct Place {
  std::string source;
  std::size_t line = 0;
};

/// What a diagnostic is about, for those who word it anew. Most have little of it.
struct Facts {
  std::string subject{};    ///< The user's text, as it was given.
  std::uint64_t count = 0;  ///< How many there are, or may be at most.
};

/// An error, or a note on what was left out or taken for granted. Its `text` is
/// "source:line: cause; cure", less the parts that it lacks.
struct Diagnostic : Message {
  Diagnostic(const std::string& code, const Place& place, const std::string& cause,
             const std::string& cure = "", Facts facts = {})
      : Message{code, place.source, place.line, cause, cure, cause}, facts(std::move(facts)) {
    if (!source.empty()) text = source + (line > 0 ? ":" + std::to_string(line) : "") + ": " + text;
    if (!cure.empty()) text += "; " + cure;
  }

  Facts facts;
};

/// Bad input, or a file that cannot be read or written. The library's callers catch it as an Error.
class InputError : public Error {
 public:
  explicit InputError(const Diagnostic& diagnostic) : Error(diagnostic), facts_(diagnostic.facts) {}
  InputError(const std::string& code, const Place& place, const std::string& cause,
             const std::string& cure, const Facts& facts = {})
      : InputError(Diagnostic(code, place, cause, cure, facts)) {}

  /// The same error, blamed on another place.
  Diagnostic at(const Place& place) const {
    return {message().code, place, message().cause, message().cure, facts_};
  }

 private:
  Facts facts_;
};

/// For two findings that must agree. If they do not, one of them is wrong, so neither is shown.
inline void expect_agreement(bool agree, const char* contradiction) {
  if (agree) return;
  throw std::logic_error(std::string("internal error: ") + contradiction +
                         "; please report it, with the question that you asked");
}

}  // namespace cubes
