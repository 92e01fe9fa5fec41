// Word lists and lists of banned words, as people save them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/letters.h"
#include "common/text/notify.h"
#include "common/text/spelling.h"

namespace cubes {

inline constexpr std::size_t kMaxEntries = 20'000'000;

/// How many entries were left out, for each reason. Compiled files hold it in this order.
struct LeftOut {
  enum Reason { kTitle, kPhrase, kNotLetters, kOtherLetters, kOtherCase, kOneLetter, kRepeat };
  static constexpr std::array<std::string_view, 7> kReasons{
      "taken for a title",
      "of several words",
      "with an apostrophe, a hyphen, a digit or another sign",
      "with a letter outside the alphabet",
      "in another letter case than most (names, abbreviations)",
      "of one letter",
      "listed before"};

  std::array<std::uint64_t, kReasons.size()> counts{};

  std::uint64_t total() const;
};

struct WordList {
  std::vector<Word> words;              ///< Sorted, each once.
  std::vector<std::string> long_words;  ///< Those over kMaxDice letters, as text; sorted too.
  LeftOut left_out;
};

/// Refuses a list without a word. Tells `notify` what it left out, and why.
WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify);

/// The same forms, but in any mix of letter case; it may be empty.
std::vector<Word> read_bans(std::string_view bytes, const std::string& source,
                            const Spelling& spelling, const Notify& notify);

/// Typed words, with commas or spaces between. Refuses what is not in the alphabet.
std::vector<Word> parse_bans(std::string_view text, const Spelling& spelling, const Place& place);

}  // namespace cubes
