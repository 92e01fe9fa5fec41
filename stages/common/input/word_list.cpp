#include "common/input/word_list.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

#include "common/input/word_layout.h"
#include "common/text/unicode.h"
#include "embedded_data.h"

namespace cubes {
namespace {

/// How an entry is written. Of the first three, the earlier wins a tie.
enum Style { kLower, kUpper, kCapitalised, kMixed, kCaseless, kStyles };

Style style_of(std::string_view text) {
  int lower = 0;
  int upper = 0;
  bool upper_first = false;
  for (bool first = true; !text.empty(); first = false) {
    const LetterCase letter_case = case_of(take_character(text));
    lower += letter_case == LetterCase::kLower ? 1 : 0;
    upper += letter_case == LetterCase::kUpper ? 1 : 0;
    upper_first |= first && upper > 0;
  }
  if (upper == 0) return lower == 0 ? kCaseless : kLower;
  if (lower == 0) return kUpper;
  return upper == 1 && upper_first ? kCapitalised : kMixed;
}

std::span<const Letter> as_letters(const std::string& letters) {
  return {reinterpret_cast<const Letter*>(letters.data()), letters.size()};
}

/// Returns how many repeats it dropped.
template <class T>
std::size_t sort_once_each(std::vector<T>& items) {
  if (!std::is_sorted(items.begin(), items.end())) std::stable_sort(items.begin(), items.end());
  const std::size_t before = items.size();
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return before - items.size();
}

/// Gathers entries by their style, since the usual one is known only at the end.
class Sieve {
 public:
  Sieve(const std::string& source, const Spelling& spelling)
      : source_(source), spelling_(spelling) {}

  EntryVisitor visitor() {
    return {[this](std::string_view text, std::size_t line) { add(text, line); },
            [this](LeftOut::Reason reason, const Row& row) {
              leave_out(reason, 1, {row.text(), row.line});
            }};
  }

  Style usual_style() const {
    const auto fewer = [](const Pile& a, const Pile& b) { return a.size() < b.size(); };
    return static_cast<Style>(std::max_element(piles_.begin(), piles_.begin() + kMixed, fewer) -
                              piles_.begin());
  }

  /// The words in one style, or in all.
  WordList take(std::optional<Style> kept) {
    WordList list;
    for (int style = 0; style < kStyles; ++style) {
      Pile& pile = piles_[style];
      if (kept && style != *kept && style != kCaseless) {
        leave_out(LeftOut::kOtherCase, pile.size(), pile.first);
      } else {
        move_over(pile.words, list.words);
        move_over(pile.long_words, list.long_words);
      }
    }
    left_out_.counts[LeftOut::kRepeat] =
        sort_once_each(list.words) + sort_once_each(list.long_words);
    list.left_out = left_out_;
    return list;
  }

  /// A line for each reason.
  std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    for (std::size_t reason = 0; reason < LeftOut::kReasons.size(); ++reason) {
      if (left_out_.counts[reason] == 0) continue;
      const auto& [text, line] = examples_[reason];
      notes.push_back(
          "left out " + counted(left_out_.counts[reason], "entry", "entries") + " " +
          std::string(LeftOut::kReasons[reason]) +
          (line == 0 ? "" : ", such as " + quote(text) + " on line " + std::to_string(line)));
    }
    return notes;
  }

 private:
  struct Example {
    std::string text;
    std::size_t line = 0;
  };
  struct Pile {
    std::vector<Word> words;
    std::vector<std::string> long_words;
    Example first;
    std::size_t size() const { return words.size() + long_words.size(); }
  };

  template <class T>
  static void move_over(std::vector<T>& from, std::vector<T>& to) {
    if (from.size() > to.size()) from.swap(to);
    to.insert(to.end(), from.begin(), from.end());
  }

  void leave_out(LeftOut::Reason reason, std::size_t count, const Example& example) {
    if (left_out_.counts[reason] == 0) examples_[reason] = example;
    left_out_.counts[reason] += count;
  }

  void add(std::string_view text, std::size_t line) {
    if (++entries_ > kMaxEntries) throw too_many_entries({source_, line});
    letters_.clear();
    if (!spelling_.append_letters(text, letters_)) {
      const std::u32string characters = characters_of(text);
      const bool letters = std::all_of(characters.begin(), characters.end(), is_letter);
      return leave_out(letters ? LeftOut::kOtherLetters : LeftOut::kNotLetters, 1,
                       {std::string(text), line});
    }
    if (letters_.size() < 2) return leave_out(LeftOut::kOneLetter, 1, {std::string(text), line});
    Pile& pile = piles_[style_of(text)];
    if (pile.size() == 0) pile.first = {std::string(text), line};
    if (letters_.size() <= kMaxDice) {
      pile.words.emplace_back(as_letters(letters_));
    } else {
      pile.long_words.push_back(spelling_.alphabet().spell(as_letters(letters_)));
    }
  }

  const std::string& source_;
  const Spelling& spelling_;
  std::array<Pile, kStyles> piles_;
  LeftOut left_out_;
  std::array<Example, LeftOut::kReasons.size()> examples_;
  std::size_t entries_ = 0;
  std::string letters_;
};

InputError no_words(const std::string& source, const LeftOut& left_out,
                    const std::vector<std::string>& notes) {
  std::string cause = notes.empty() ? "the word list is empty" : "the list has no usable word";
  for (const std::string& note : notes) cause += " (" + note + ")";
  return {{source},
          cause,
          left_out.counts[LeftOut::kOtherLetters] > 0
              ? "give its letters values with --scores, or use --fold-accents"
              : "give a text file with one word a line"};
}

}  // namespace

std::uint64_t LeftOut::total() const {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const ListOptions& options) {
  if (options.column || options.min_rating) {
    throw InputError({source}, "--column and --min-rating are not read yet", "leave them out");
  }
  Rows rows(bytes, source);
  Sieve sieve(source, spelling);
  each_entry(rows, source, sieve.visitor(), notify);
  rows.check_encoding(spelling.alphabet());
  const Style style = sieve.usual_style();
  WordList list = sieve.take(style);
  if (list.words.empty() && list.long_words.empty())
    throw no_words(source, list.left_out, sieve.notes());
  const std::string prefix = source + ": ";
  if (rows.read_as_latin1()) notify(prefix + "not UTF-8, so read as Latin-1");
  if (style == kCapitalised)
    notify(prefix + "most entries are capitalised; took them for words, not names");
  for (const std::string& note : sieve.notes()) notify(prefix + note);
  return list;
}

WordList read_own_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify) {
  Rows rows(bytes, source);
  Sieve sieve(source, spelling);
  each_entry(rows, source, sieve.visitor(), notify);
  const std::string prefix = source + ": ";
  rows.check_encoding(spelling.alphabet());
  WordList words = sieve.take(std::nullopt);
  for (const std::string& note : sieve.notes()) notify(prefix + note);
  return words;
}

WordList parse_words(std::string_view text, const Spelling& spelling, const Place& place) {
  const std::string typed = clean_text(text);
  std::vector<Field> fields;
  split_cell(typed, 0, fields);
  WordList list;
  for (const Field& field : fields) {
    std::string letters;
    if (!spelling.append_letters(field.text, letters)) {
      throw InputError(place, quote(field.text) + " is not a word in the alphabet",
                       "write it with the letters " + letters_of(spelling.alphabet()));
    }
    if (letters.size() <= kMaxDice) {
      list.words.emplace_back(as_letters(letters));
    } else {
      list.long_words.push_back(spelling.alphabet().spell(as_letters(letters)));
    }
  }
  sort_once_each(list.words);
  sort_once_each(list.long_words);
  return list;
}

void WordList::add(const WordList& other) {
  merge_into(words, other.words);
  merge_into(long_words, other.long_words);
  for (std::size_t i = 0; i < left_out.counts.size(); ++i)
    left_out.counts[i] += other.left_out.counts[i];
}

std::vector<Word> offensive_words(const Spelling& spelling) {
  return read_own_words(embedded::kOffensiveWords, "offensive-words.txt", spelling,
                        [](const std::string&) {})
      .words;
}

std::vector<Word> read_bans(std::string_view bytes, const std::string& source,
                            const Spelling& spelling, const Notify& notify) {
  return read_own_words(bytes, source, spelling, notify).words;
}

std::vector<Word> parse_bans(std::string_view text, const Spelling& spelling, const Place& place) {
  return parse_words(text, spelling, place).words;
}

}  // namespace cubes
