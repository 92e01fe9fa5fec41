// Word lists and lists of banned words, as people save them.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "common/text/decoder.h"
#include "common/text/spelling.h"
#include "common/text/wording.h"

namespace cubes {

inline constexpr std::size_t kMaxListBytes = std::size_t{512} << 20;
inline constexpr std::size_t kMaxEntries = 20'000'000;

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
      {{"title", "taken for a title"},
       {"phrase", "of several words"},
       {"not_letters", "with an apostrophe, a hyphen, a digit or another sign"},
       {"other_letters", "with a letter outside the alphabet"},
       {"other_case", "in another letter case than most (names, abbreviations)"},
       {"one_letter", "of one letter"},
       {"repeat", "listed before"},
       {"invalid_bytes", "with bytes that are not valid text"},
       {"empty", "with an empty cell"},
       {"low_rating", "rated too low"},
       {"not_family_safe", "not family-safe"}}};

  std::array<std::uint64_t, kReasons.size()> counts{};

  std::uint64_t total() const { return std::reduce(counts.begin(), counts.end()); }
};

struct WordList {
  std::vector<Word> words;           ///< Sorted, each once.
  std::vector<LongWord> long_words;  ///< Those over kMaxDice letters; sorted too.
  LeftOut left_out;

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

/// Adds items to others, and leaves them sorted, each once.
template <class T>
void merge_into(std::vector<T>& items, const std::vector<T>& more) {
  items.insert(items.end(), more.begin(), more.end());
  if (!absl::c_is_sorted(items)) absl::c_stable_sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Which of a list's entries are wanted.
struct ListOptions {
  std::optional<std::string> column;  ///< A heading, a number from 1, or "all".
  std::optional<double> min_rating;
  bool one_of_several = false;  ///< Then a list of a single column ignores `column`.
  Encoding encoding{};
};

/// Words to ban or to allow: the forms of a list, but in any mix of letter case. It may be empty.
WordList read_own_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const Encoding& encoding = {});
/// Typed words, with commas or spaces between. Refuses what is not in the alphabet.
WordList parse_words(std::string_view text, const Spelling& spelling, const Place& place);
/// The built-in lists and the list of offensive words come in editions. The first one stays as it
/// is, since stored results and tables hold its digests.
enum class Edition : std::uint8_t { kFirst, kCurrent };

/// The slurs and obscenities that the alphabet can spell, sorted.
std::vector<LongWord> offensive_words(const Spelling& spelling,
                                      Edition edition = Edition::kCurrent);

/// Refuses a list without a word. Tells `notify` what it left out, and why.
WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const ListOptions& options = {});

/// The top of a list, for a user who has to choose its column.
struct Preview {
  std::vector<std::vector<std::string>> rows;  ///< A few; cell i is in column i + 1.
  bool has_header = false;                     ///< The first of them is.
  std::optional<std::size_t> column;  ///< That of the words, from 0, if it is one and clear.
};
Preview preview_word_list(std::string_view bytes, const std::string& source,
                          const ListOptions& options);

}  // namespace cubes
