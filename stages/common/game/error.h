// Errors and notes, as data. Whoever shows one words it: the programs with `text`, and the page
// from its code and its facts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace cubes {

/// Where input came from: a file or an option, and a line counted from 1, or 0 for none.
struct Place {
  std::string source;
  std::size_t line = 0;
};

/// What a diagnostic is about, for those who word it anew. Most have little of it.
struct Facts {
  std::string subject{};                         ///< The user's text, as it was given.
  std::uint64_t count = 0;                       ///< How many there are, or may be at most.
  std::vector<std::vector<std::string>> rows{};  ///< The first rows of a table, as cells.
};

/// An error, or a note on what was left out or taken for granted.
struct Diagnostic {
  std::string code;  ///< Its kind, such as "unclear_column". Programs may rely on it.
  Place place;
  std::string cause;
  std::string cure;  ///< A note may have none.
  Facts facts;

  Diagnostic() = default;
  Diagnostic(std::string code, Place place, std::string cause, std::string cure = "",
             Facts facts = {})
      : code(std::move(code)),
        place(std::move(place)),
        cause(std::move(cause)),
        cure(std::move(cure)),
        facts(std::move(facts)) {}

  /// "source:line: cause; cure", less the parts that it lacks.
  std::string text() const {
    const std::string line = place.line > 0 ? ":" + std::to_string(place.line) : "";
    return (place.source.empty() ? "" : place.source + line + ": ") + cause +
           (cure.empty() ? "" : "; " + cure);
  }
};

/// Bad input, or a file that cannot be read or written.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Diagnostic diagnostic)
      : std::runtime_error(diagnostic.text()), diagnostic_(std::move(diagnostic)) {}
  InputError(std::string code, Place place, std::string cause, std::string cure, Facts facts = {})
      : InputError(Diagnostic{std::move(code), std::move(place), std::move(cause), std::move(cure),
                              std::move(facts)}) {}

  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

/// For two findings that must agree. If they do not, one of them is wrong, so neither is shown.
inline void expect_agreement(bool agree, const char* contradiction) {
  if (agree) return;
  throw std::logic_error(std::string("internal error: ") + contradiction +
                         "; please report it, with the question that you asked");
}

}  // namespace cubes
