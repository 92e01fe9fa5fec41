// Whether a word counts under a list and its rules, and why not.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/setup/setup.h"

namespace cubes {

struct Ruling {
  std::string word;  ///< In lower case.
  /// Empty if it counts. Else the first that holds of "one_letter", "too_short", "banned",
  /// "not_family_safe" and "not_listed".
  std::string code{};
  /// Follows the word: "is not in the word list 'large'; the international list has it".
  std::string cause{};
  std::string cure{};                ///< What would lift that cause, if anything would.
  std::vector<std::string> lists{};  ///< The built-in lists that have it.
  bool rare = false;                 ///< It counts, and is rare.

  bool counts() const { return code.empty(); }
};

/// For a word of any length. It reads all the built-in lists, the first time.
Ruling rule_on(std::span<const Letter> word, const Setup& setup);
/// For a typed word. One with a sign or a letter outside the alphabet has the code "not_a_word".
/// Throws InputError if nothing was typed.
Ruling rule_on_typed(std::string_view text, const Setup& setup, const Place& place);

}  // namespace cubes
