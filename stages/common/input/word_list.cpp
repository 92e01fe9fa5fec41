#include "common/input/word_list.h"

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

/// From entries to words. It counts what it leaves out, and keeps the first example of each reason.
class WordSieve {
 public:
  explicit WordSieve(const Spelling& spelling) : spelling_(spelling) {}

  void add(std::string_view text, std::size_t line) {
    // Lists flag new, rare or offensive words with a mark or two.
    const std::size_t unmarked = text.find_last_not_of("%!#+^&~<$*@") + 1;
    const std::string_view word =
        unmarked > 0 && unmarked + 2 >= text.size() ? text.substr(0, unmarked) : text;
    std::string letters;
    if (word.empty() || !spelling_.append_letters(word, letters)) {
      const auto why = is_plain_word(word) ? LeftOut::kOtherLetters : LeftOut::kNotLetters;
      return leave_out(fields_of(old_cell(word)).size() > 1 ? LeftOut::kPhrase : why, text, line);
    }
    if (letters.size() < 2) return leave_out(LeftOut::kOneLetter, text, line);
    marked_ += word.size() < text.size() ? 1 : 0;
    Pile& pile = piles_[style_of(word)];
    if (pile.list.size() == 0) pile = {{}, std::string(text), line};
    append_word(pile.list, letters, spelling_.alphabet());
  }

  void leave_out(LeftOut::Reason reason, std::string_view text, std::size_t line,
                 std::size_t count = 1) {
    if (counts_[reason] == 0)
      examples_[reason] = ", such as " + quote(text) + " on line " + std::to_string(line);
    counts_[reason] += count;
  }

  /// The words in the letter case of most entries, or in any.
  WordList take(bool any_case, const Notify& notify) {
    const auto fewer = [](const Pile& a, const Pile& b) { return a.list.size() < b.list.size(); };
    const auto usual =
        std::max_element(piles_.begin(), piles_.begin() + kMixed, fewer) - piles_.begin();
    if (usual == kCapitalised && !any_case)
      notify("most entries are capitalised; took them for words, not names");
    if (marked_ > 0) notify("dropped a mark such as % or ! after " + counted(marked_, "word"));
    WordList list;
    for (int style = 0; style <= kCaseless; ++style) {
      Pile pile = std::move(piles_[style]);
      if (!any_case && style != usual && style != kCaseless) {
        leave_out(LeftOut::kOtherCase, pile.first, pile.first_line, pile.list.size());
        continue;
      }
      counts_[LeftOut::kRepeat] += pile.list.size();
      list.add(pile.list);
    }
    counts_[LeftOut::kRepeat] -= list.size();
    list.left_out.counts = counts_;
    for (std::size_t reason = 0; reason < counts_.size(); ++reason) {
      if (counts_[reason] == 0) continue;
      notify("left out " + counted(counts_[reason], "entry", "entries") + " " +
             std::string(LeftOut::kReasons[reason]) + examples_[reason]);
    }
    return list;
  }

 private:
  /// The words written in one style; the usual one is known only at the end.
  struct Pile {
    WordList list;
    std::string first;
    std::size_t first_line = 0;
  };

  const Spelling& spelling_;
  std::array<Pile, kCaseless + 1> piles_;
  decltype(LeftOut::counts) counts_{};
  std::array<std::string, LeftOut::kReasons.size()> examples_;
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
  if (list.size() > 0 && (options.min_rating || options.column || !markup)) return;
  std::string cause = notes.empty() ? "the word list is empty" : "the list has no usable word";
  if (list.size() > 0) cause = "it does not look like a word list";
  for (const std::string& note : notes) cause += " (" + note + ")";
  std::string cure = "give plain text with one word a line";
  if (list.size() > 0) cure += ", or --column 1 if it is that";
  if (counts[LeftOut::kOtherLetters] > list.size())
    cure = "give its letters values with --scores, or use --fold-accents";
  throw InputError("no_words", {source}, cause,
                   options.min_rating && spelt == 0 ? "lower --min-rating" : cure);
}

/// Without options, they are the user's own words.
WordList read_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                    const Notify& notify, const std::optional<ListOptions>& options) {
  WordSieve sieve(spelling);
  std::vector<std::string> notes;  // which a refusal quotes
  const Notify note = [&](const std::string& text) { notes.push_back(text); };
  std::size_t entries = 0;
  const EntryVisitor visit = [&](std::string_view text, std::size_t line) {
    if (++entries <= kMaxEntries) return sieve.add(text, line);
    throw InputError({source, line}, "more than the limit of " + counted(kMaxEntries, "word"),
                     "leave out those that are too long to be played");
  };
  // Any field may be one of the user's own words, so there a title must say that it is one.
  const Titles titles = options ? Titles::kSentences : Titles::kNamed;
  Table table(Lines(bytes, source), {kListHeadings, "", titles}, ignore_note);
  options ? read_list_entries(table, *options, visit, note) : read_own_entries(table, visit, note);
  for (const Row& row : table.titles()) sieve.leave_out(LeftOut::kTitle, row.text(), row.line);
  table.check_encoding(spelling.alphabet());
  WordList list = sieve.take(!options, note);
  if (options) require_words(list, source, notes, *options);
  if (table.lines().first_latin1_line() != 0) note("not UTF-8, so read as Latin-1");
  for (std::string& text : notes) notify(text.insert(0, source + ": "));
  return list;
}

}  // namespace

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
  WordList list;
  for (const std::string& field : fields_of(old_cell(clean_text(text)))) {
    std::string letters;
    if (!spelling.append_letters(field, letters)) {
      throw InputError(place, quote(field) + " is not a word in the alphabet",
                       "write it with the letters " + letters_of(spelling.alphabet()));
    }
    append_word(list, letters, spelling.alphabet());
  }
  list.add({});  // sorts it
  return list;
}

std::vector<Word> offensive_words(const Spelling& spelling) {
  return read_own_words(embedded::kOffensiveWords, "--family-safe", spelling, ignore_note).words;
}

}  // namespace cubes
