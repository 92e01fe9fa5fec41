// Word lists and lists of banned words, as people save them.
#pragma once

#include "common/text/lines.h"

namespace cubes {

/// How many entries were left out, for each reason. Compiled files hold it in this order.
struct LeftOut {
  enum Reason {
    kTitle,
    kPhrase,
    kNotLetters,
    kOtherLetters,
    kOtherCase,
    kOneLetter,
    kRepeat,
    kInvalidBytes,
    kEmpty,
    kLowRating,
    kNotFamilySafe
  };
  struct Names {
    const char* code;
    const char* text;  ///< Follows "3 entries".
  };
  static constexpr std::array<Names, 11> kReasons{
      {{"title", "taken for a title or a header"},
       {"phrase", "of several words"},
       {"not_letters", "with an apostrophe, a hyphen, a digit or another sign"},
       {"other_letters", "with a letter outside the alphabet"},
       {"other_case", "with capitals in a list of small letters (names, abbreviations)"},
       {"one_letter", "of one letter"},
       {"repeat", "listed before"},
       {"invalid_bytes", "with bytes that are not valid text"},
       {"empty", "with an empty cell"},
       {"low_rating", "rated too low"},
       {"not_family_safe", "not family-safe"}}};

  std::array<std::uint64_t, kReasons.size()> counts{};

  std::uint64_t total() const { return absl::c_accumulate(counts, std::uint64_t{0}); }
};

struct WordList {
  std::vector<Word> words;           ///< Sorted, each once.
  std::vector<LongWord> long_words;  ///< Those over kMaxDice letters; sorted too.
  LeftOut left_out;
  std::string unused_columns{};  ///< Such as "column 2".

  std::size_t size() const { return words.size() + long_words.size(); }
  /// The short and the long words together, sorted.
  std::vector<LongWord> all() const;

  /// Leaves the list unsorted until the next `add`.
  void append(Letters word) {
    if (word.size() > kMaxDice) return long_words.push_back(long_word(word));
    words.emplace_back(word);
  }

  /// Adds another list's words, and its counts. A word that is in both counts as a repeat.
  void add(const WordList& other);
};

/// Which of a list's entries are wanted.
struct ListOptions {
  std::string column{};  ///< A heading, a number from 1, or "all".
  std::optional<double> min_rating{};
  std::string rating_column{};  ///< A heading or a number.
  bool header = false;          ///< The first row is one, whatever it holds.
  Encoding encoding{};
  bool one_of_several = false;  ///< Then a list of a single column ignores `column`.
  /// The words are to ban or to allow: there may be none, but none may be missed.
  bool own = false;
};

/// Tells `notify` what it left out, and why.
WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const ListOptions& options = {});

}  // namespace cubes
