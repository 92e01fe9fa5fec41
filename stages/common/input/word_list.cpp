#include "common/input/word_list.h"

#include <numeric>

#include "common/input/word_table.h"
#include "embedded_data.h"

namespace cubes {
namespace {

/// Appends a word, given as Spelling::append_letters gives it.
void append_word(WordList& list, const std::string& letters, const Alphabet& alphabet) {
  const std::span word(reinterpret_cast<const Letter*>(letters.data()), letters.size());
  if (word.size() <= kMaxDice) {
    list.words.emplace_back(word);
  } else {
    list.long_words.push_back(alphabet.spell(word));
  }
}

template <class T>
void sort_once_each(std::vector<T>& items) {
  if (!std::is_sorted(items.begin(), items.end())) std::stable_sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// From entries to words. It counts what it leaves out, and keeps the first example of each reason.
class WordSieve {
 public:
  WordSieve(const std::string& source, const Spelling& spelling)
      : source_(source), spelling_(spelling) {}

  EntryVisitor visitor() {
    return {
        [this](std::string_view text, std::size_t line) { add(text, line); },
        [this](LeftOut::Reason reason, const Row& row) { leave_out(reason, row.text(), row.line); },
        [this](const std::string& note) { notes.push_back(note); }};
  }

  /// The words in the letter case of most entries, or in any.
  WordList take(bool any_case) {
    const auto fewer = [](const Pile& a, const Pile& b) { return a.list.size() < b.list.size(); };
    const auto usual =
        std::max_element(piles_.begin(), piles_.begin() + kMixed, fewer) - piles_.begin();
    if (usual == kCapitalised && !any_case)
      notes.emplace_back("most entries are capitalised; took them for words, not names");
    if (marked_ > 0)
      notes.push_back("dropped a mark such as % or ! after " + counted(marked_, "word"));
    WordList list;
    std::size_t kept = 0;
    for (int style = 0; style <= kCaseless; ++style) {
      Pile pile = std::move(piles_[style]);
      if (!any_case && style != usual && style != kCaseless) {
        leave_out(LeftOut::kOtherCase, pile.first, pile.first_line, pile.list.size());
        continue;
      }
      kept += pile.list.size();
      sort_once_each(pile.list.words);
      sort_once_each(pile.list.long_words);
      list.add(pile.list);
    }
    counts_[LeftOut::kRepeat] = kept - list.size();
    list.left_out.counts = counts_;
    for (std::size_t reason = 0; reason < counts_.size(); ++reason) {
      if (counts_[reason] == 0) continue;
      notes.push_back("left out " + counted(counts_[reason], "entry", "entries") + " " +
                      std::string(LeftOut::kReasons[reason]) + examples_[reason]);
    }
    return list;
  }

  std::vector<std::string> notes;

 private:
  /// The words written in one style; the usual one is known only at the end.
  struct Pile {
    WordList list;
    std::string first;
    std::size_t first_line = 0;
  };

  void leave_out(LeftOut::Reason reason, std::string_view text, std::size_t line,
                 std::size_t count = 1) {
    if (counts_[reason] == 0)
      examples_[reason] = ", such as " + quote(text) + " on line " + std::to_string(line);
    counts_[reason] += count;
  }

  void add(std::string_view text, std::size_t line) {
    if (++entries_ > kMaxEntries) {
      throw InputError({source_, line},
                       "more than the limit of " + counted(kMaxEntries, "entry", "entries"),
                       "leave out the words of more than " + counted(kMaxDice, "letter") +
                           ", which cannot be played");
    }
    // Lists flag new, rare or offensive words with a mark or two.
    const std::size_t unmarked = text.find_last_not_of("%!#+^&~<$*@") + 1;
    const std::string_view word =
        unmarked > 0 && unmarked + 2 >= text.size() ? text.substr(0, unmarked) : text;
    std::string letters;
    if (!spelling_.append_letters(word, letters)) {
      return leave_out(is_plain_word(word) ? LeftOut::kOtherLetters : LeftOut::kNotLetters, text,
                       line);
    }
    if (letters.size() < 2) return leave_out(LeftOut::kOneLetter, text, line);
    marked_ += word.size() < text.size() ? 1 : 0;
    Pile& pile = piles_[style_of(word)];
    if (pile.list.size() == 0) pile = {{}, std::string(text), line};
    append_word(pile.list, letters, spelling_.alphabet());
  }

  const std::string& source_;
  const Spelling& spelling_;
  std::array<Pile, kCaseless + 1> piles_;
  decltype(LeftOut::counts) counts_{};
  std::array<std::string, LeftOut::kReasons.size()> examples_;
  std::size_t entries_ = 0;
  std::size_t marked_ = 0;
};

/// Also refuses markup and the like, in which a few entries are words by chance.
void require_words(const WordList& list, const std::string& source,
                   const std::vector<std::string>& notes, const ListOptions& options) {
  const auto& counts = list.left_out.counts;
  const std::size_t spelt =
      list.size() + counts[LeftOut::kOtherLetters] + counts[LeftOut::kOtherCase];
  const std::size_t signs = counts[LeftOut::kNotLetters];
  const bool markup = signs >= spelt && signs + counts[LeftOut::kPhrase] > 2 * spelt + 1;
  if (list.size() > 0 && (options.min_rating || !markup)) return;
  std::string cause = notes.empty() ? "the word list is empty" : "the list has no usable word";
  if (list.size() > 0) cause = "it does not look like a word list";
  for (const std::string& note : notes) cause += " (" + note + ")";
  std::string cure = "give plain text with one word a line";
  if (counts[LeftOut::kOtherLetters] > 0)
    cure = "give its letters values with --scores, or use --fold-accents";
  throw InputError({source}, cause, options.min_rating && spelt == 0 ? "lower --min-rating" : cure);
}

/// Without options, they are the user's own words.
WordList read_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                    const Notify& notify, const std::optional<ListOptions>& options) {
  WordSieve sieve(source, spelling);
  const EntryVisitor visit = sieve.visitor();
  // Any field may be one of the user's own words, so there a title must say that it is one.
  Table table(Lines(bytes, source),
              {kListHeadings, "", options ? Titles::kSentences : Titles::kNamed},
              [&](const Row& row) { visit.skip(LeftOut::kTitle, row); });
  if (options) {
    read_list_entries(table, *options, visit);
  } else {
    read_own_entries(table, visit);
  }
  table.check_encoding(spelling.alphabet());
  WordList list = sieve.take(!options);
  if (options) require_words(list, source, sieve.notes, *options);
  if (table.lines().first_latin1_line() != 0)
    sieve.notes.emplace_back("not UTF-8, so read as Latin-1");
  const std::string prefix = source + ": ";
  for (const std::string& note : sieve.notes) notify(prefix + note);
  return list;
}

}  // namespace

std::uint64_t LeftOut::total() const {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

void WordList::add(const WordList& other) {
  merge_into(words, other.words);
  merge_into(long_words, other.long_words);
  for (std::size_t i = 0; i < left_out.counts.size(); ++i)
    left_out.counts[i] += other.left_out.counts[i];
}

WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const ListOptions& options) {
  return read_words(bytes, source, spelling, notify, options);
}

WordList read_own_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify) {
  return read_words(bytes, source, spelling, notify, std::nullopt);
}

WordList parse_words(std::string_view text, const Spelling& spelling, const Place& place) {
  std::vector<Field> fields;
  split_cell(clean_text(text), 0, fields);
  WordList list;
  for (const Field& field : fields) {
    std::string letters;
    if (!spelling.append_letters(field.text, letters)) {
      throw InputError(place, quote(field.text) + " is not a word in the alphabet",
                       "write it with the letters " + letters_of(spelling.alphabet()));
    }
    append_word(list, letters, spelling.alphabet());
  }
  sort_once_each(list.words);
  sort_once_each(list.long_words);
  return list;
}

std::vector<Word> offensive_words(const Spelling& spelling) {
  const Notify ignore = [](const std::string& /*note*/) {};
  return read_own_words(embedded::kOffensiveWords, "offensive-words.txt", spelling, ignore).words;
}

}  // namespace cubes
