#include "common/input/word_list.h"

#include "common/input/typed.h"

#include "common/input/word_layout.h"
#include "embedded_data.h"

namespace cubes {
namespace {

LeftOut::Reason why_no_word(std::string_view entry) {
  if (has_invalid_bytes(entry)) return LeftOut::kInvalidBytes;
  if (is_phrase(entry)) return LeftOut::kPhrase;
  return is_plain_word(entry) ? LeftOut::kOtherLetters : LeftOut::kNotLetters;
}

/// From entries to words. Each entry is kept, or else counted under the reason that leaves it out.
class WordSieve {
 public:
  WordSieve(const Spelling& spelling, const std::string& source)
      : spelling_(spelling), file_{source} {}

  void add(std::string_view entry, std::size_t line) {
    if (++entries_ > kMaxEntries) {
      throw InputError("too_large", {file_.source, line},
                       "more than the limit of " + counted(kMaxEntries, "word"),
                       "leave out those that are too long to be played");
    }
    const std::string_view word = without_marks(entry);
    std::string letters;
    if (!spelling_.append_letters(word, letters)) return leave_out(why_no_word(word), entry, line);
    if (letters.size() < 2)
      return leave_out(word.empty() ? LeftOut::kEmpty : LeftOut::kOneLetter, entry, line);
    marked_ += word.size() < entry.size() ? 1 : 0;
    // A spreadsheet saves these two in capitals, however they were typed.
    Style& style = styles_[word == "TRUE" || word == "FALSE" ? kCaseless : style_of(word)];
    if (style.list.size() == 0) style.first = {line, std::string(entry)};
    style.list.append({reinterpret_cast<const Letter*>(letters.data()), letters.size()});
  }

  void leave_out(LeftOut::Reason reason, std::string_view entry, std::size_t line,
                 std::size_t count = 1) {
    if (list_.left_out.counts[reason] == 0) examples_[reason] = {line, std::string(entry)};
    list_.left_out.counts[reason] += count;
  }

  /// The words in the letter case of most entries, or in any.
  WordList take(bool any_case, std::vector<Diagnostic>& notes) {
    const auto fewer = [](const Style& a, const Style& b) { return a.list.size() < b.list.size(); };
    const auto usual =
        std::max_element(styles_.begin(), styles_.begin() + kMixed, fewer) - styles_.begin();
    if (usual == kCapitalised && !any_case)
      notes.emplace_back("capitalised", file_,
                         "most entries are capitalised; took them for words, not names");
    if (marked_ > 0)
      notes.emplace_back("marks", file_,
                         "dropped a mark such as % or ! after " + counted(marked_, "word"));
    for (int style = 0; style <= kCaseless; ++style) {
      const auto [list, first] = std::move(styles_[style]);
      any_case || style == usual || style == kCaseless
          ? list_.add(list)
          : leave_out(LeftOut::kOtherCase, first.text, first.line, list.size());
    }
    for (std::size_t reason = 0; reason < examples_.size(); ++reason) {
      if (list_.left_out.counts[reason] > 0) notes.push_back(note_on(reason));
    }
    return std::move(list_);
  }

 private:
  /// The words written in one style; the usual one is known only at the end.
  struct Style {
    WordList list;
    Row first;
  };

  Diagnostic note_on(std::size_t reason) const {
    const std::uint64_t count = list_.left_out.counts[reason];
    const Row& example = examples_[reason];
    std::string cause =
        "left out " + counted(count, "entry", "entries") + " " + LeftOut::kReasons[reason].text;
    if (example.line > 0)
      cause += ", such as " + quote(example.text) + " on line " + std::to_string(example.line);
    return {std::string("left_out_") + LeftOut::kReasons[reason].code,
            file_,
            cause,
            reason == LeftOut::kInvalidBytes ? kEncodingCure : "",
            {example.text, count}};
  }

  const Spelling& spelling_;
  Place file_;
  std::array<Style, kCaseless + 1> styles_;
  WordList list_;
  std::array<Row, LeftOut::kReasons.size()> examples_;
  std::size_t entries_ = 0;
  std::size_t marked_ = 0;
};

/// Also refuses markup and the like, in which a few entries are words by chance.
void require_words(const WordList& list, const std::string& source,
                   const std::vector<Diagnostic>& notes, const ListOptions& options) {
  const auto& counts = list.left_out.counts;
  const std::size_t spelt =
      list.size() + counts[LeftOut::kOtherLetters] + counts[LeftOut::kOtherCase];
  const std::size_t signs = counts[LeftOut::kNotLetters];
  const bool markup = signs >= spelt && signs + counts[LeftOut::kPhrase] > 2 * spelt + 1;
  if (list.size() > 0 && (options.min_rating || options.column || !markup)) return;
  std::string cause = notes.empty() ? "the word list is empty" : "the list has no usable word";
  if (list.size() > 0) cause = "it does not look like a word list";
  for (const Diagnostic& note : notes) cause += " (" + note.cause + ")";
  std::string cure = "give plain text with one word a line";
  if (list.size() > 0) cure += ", or --column 1 if it is that";
  if (counts[LeftOut::kOtherLetters] > list.size())
    cure = "give its letters values with --scores, or use --fold-accents";
  if (counts[LeftOut::kInvalidBytes] > spelt) cure = kEncodingCure;
  if (counts[LeftOut::kLowRating] > 0 && spelt == 0) cure = "lower --min-rating";
  throw InputError("no_words", {source}, cause, cure);
}

WordList read_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                    const Notify& notify, const ListOptions& options, bool own) {
  WordSieve sieve(spelling, source);
  read_entries(Lines(bytes, source, options.encoding), spelling, options, own,
               [&](std::string_view entry, std::size_t line, auto reason) {
                 reason ? sieve.leave_out(*reason, entry, line) : sieve.add(entry, line);
               });
  std::vector<Diagnostic> notes;  // which a refusal quotes
  WordList list = sieve.take(own, notes);
  // The user's own words may be none, but then the file holds nothing that might have been one.
  const auto& counts = list.left_out.counts;
  if (!own || (list.size() == 0 && counts[LeftOut::kPhrase] > 0))
    require_words(list, source, notes, options);
  for (const Diagnostic& note : notes) notify(note);
  return list;
}

}  // namespace

std::vector<LongWord> WordList::all() const {
  std::vector<LongWord> all;
  all.reserve(size());
  for (const Word& word : words) all.push_back(long_word(word));
  merge_into(all, long_words);
  return all;
}

void WordList::add(const WordList& other) {
  const std::size_t given = size() + other.size();
  merge_into(words, other.words);
  merge_into(long_words, other.long_words);
  left_out.counts[LeftOut::kRepeat] += given - size();
  for (std::size_t i = 0; i < left_out.counts.size(); ++i)
    left_out.counts[i] += other.left_out.counts[i];
}

WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const ListOptions& options) {
  return read_words(bytes, source, spelling, notify, options, false);
}

WordList read_own_words(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const Encoding& encoding) {
  return read_words(bytes, source, spelling, notify, {{}, {}, false, encoding}, true);
}

WordList parse_words(std::string_view text, const Spelling& spelling, const Place& place) {
  const std::string line = make_cell(text);
  if (line.find_first_of("#/") < line.size())
    parse_word(line, spelling, place);  // no comment: throws
  WordList list;
  for (const std::string& field : split_fields(line))
    list.append(parse_word(field, spelling, place));
  list.add({});  // sorts it
  return list;
}

std::vector<LongWord> offensive_words(const Spelling& spelling, Edition edition) {
  std::string text = embedded::kOffensive1;
  if (edition == Edition::kCurrent) text += embedded::kOffensive2;
  return read_own_words(text, "--family-safe", spelling, ignore_note).all();
}

}  // namespace cubes
