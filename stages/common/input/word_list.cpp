#include "common/input/word_list.h"

#include "common/input/word_table.h"

namespace cubes {
namespace {

constexpr auto kMaxEntries = 20'000'000U;
/// A shorter list was typed by somebody, so its letter case means nothing.
constexpr auto kFewestInSpellChecker = 5000U;

LeftOut::Reason why_no_word(Text entry) {
  if (entry.empty()) return LeftOut::kEmpty;
  if (has_invalid_bytes(entry)) return LeftOut::kInvalidBytes;
  if (is_phrase(entry)) return LeftOut::kPhrase;
  return is_plain_word(entry) ? LeftOut::kOtherLetters : LeftOut::kNotLetters;
}

/// "fy ky", "fy/ky", "(fy)" and "fy." may; "x-ray" and "tea.pot" are just no words.
bool may_hide_word(std::string text) {
  if (is_word(text)) return false;
  for (char& c : text) c = holds("/()[]<>", c) || (c == '.' && &c == &text.back()) ? ' ' : c;
  return any_in(split_fields(text), is_word);
}

/// From entries to words. Each entry is kept, or else counted under the reason that leaves it out.
struct WordSieve {
  const Spelling& spelling;
  const WordTable& table;
  WordList list{};
  WordList with_capitals{};  // which only the whole list shows to be words or names
  std::array<Row, LeftOut::kReasons.size()> examples{};
  Row doubtful{};  // the first entry that may hide a word
  std::size_t entries = 0;
  std::size_t all_capitals = 0;
  std::size_t marked = 0;

  void leave_out(LeftOut::Reason reason, const Row& entry) {
    if (list.left_out.counts[reason]++ == 0) examples[reason] = entry;
  }

  void add_row(const Row& row) {
    const auto cell = table.entries_of(row);
    const bool is_too_low = table.is_rated_too_low(row);
    for (const auto text : parts_of(cell)) {
      const Row entry{row.line, std::string(text)};
      is_too_low ? leave_out(LeftOut::kLowRating, entry) : add(entry);
    }
  }

  void add(const Row& entry) {
    if (++entries > kMaxEntries)
      throw too_large(table.reader.place(entry), "20,000,000 words",
                      "leave out those that are too long to be played");
    const auto word = without_marks(entry.text);
    const LongWord letters = spelling.word(word);
    if (letters.size() == 1) return leave_out(LeftOut::kOneLetter, entry);
    if (letters.empty()) {
      if (doubtful.line == 0 && may_hide_word(entry.text)) doubtful = entry;
      return leave_out(why_no_word(word), entry);
    }
    marked += int{word != entry.text};
    const WordStyle style = style_of(word);
    // A spreadsheet saves these two in capitals, however they were typed.
    if (style == kLower || word == "TRUE" || word == "FALSE") return list.append(letters);
    if (with_capitals.size() == 0) examples[LeftOut::kOtherCase] = entry;
    all_capitals += int{style == kUpper};
    with_capitals.append(letters);
  }

  /// A long list that is mostly in small letters is a spell checker's.
  void settle_case() {
    if (entries < kFewestInSpellChecker || list.size() <= with_capitals.size() || table.options.own)
      return list.add(with_capitals);
    if (10 * all_capitals > entries) {
      throw table.reader.error(
          "unclear_case", examples[LeftOut::kOtherCase],
          "and over a tenth of the list have capitals, so they may be words or names",
          "put the whole list in small letters, or remove the entries that are no words");
    }
    list.left_out.counts[LeftOut::kOtherCase] = with_capitals.size();
    list.add({});  // sorts it
  }

  /// Gives the notes' causes, which a refusal quotes.
  std::string report(const Notify& notify) const {
    const Place file = table.reader.place({});
    if (marked > 0)
      notify({"marks", file, "dropped a mark such as % or ! after " + counted(marked, "word")});
    std::string causes;
    for (auto reason = 0U; reason < examples.size(); ++reason) {
      const auto count = list.left_out.counts[reason];
      if (count == 0) continue;
      const auto [code, text] = LeftOut::kReasons[reason];
      const Row& example = examples[reason];
      auto cause = "left out " + counted(count, "entry", "entries") + " " + text;
      if (example.line > 0)
        cause += ", such as " + quote(example.text) + " on line " + std::to_string(example.line);
      notify({std::string("left_out_") + code,
              file,
              cause,
              reason == LeftOut::kInvalidBytes ? kEncodingCure : "",
              {example.text, count}});
      causes += " (" + cause + ")";
    }
    return causes;
  }

  /// Refuses a file whose words may well be in what was left out.
  void require_words() const {
    constexpr int kManyPhrases = 10;  // as a published list of slurs has, and no slips
    const auto& counts = list.left_out.counts;
    const ListOptions& options = table.options;
    const bool is_chosen =
        table.has_named_column || !options.column.empty() || table.reader.is_json();
    const bool has_phrases =
        counts[LeftOut::kPhrase] >= kManyPhrases && 5 * list.size() >= counts[LeftOut::kPhrase];
    if (doubtful.line > 0 && (options.own ? !has_phrases : table.every_cell && !is_chosen))
      throw table.reader.error("unclear_row", doubtful,
                               "may be a heading, a note or a phrase, or hold words that count");
    const bool is_markup =
        !is_chosen && 2 * (counts[LeftOut::kNotLetters] + counts[LeftOut::kPhrase]) > entries;
    if (options.own ? list.size() > 0 || counts[LeftOut::kNotLetters] == 0
                    : list.size() > 0 && !is_markup)
      return;
    const char* cause = entries == 0 ? "the word list is empty" : "the list has no usable word";
    const char* cure = "give plain text with one word a line";
    if (counts[LeftOut::kOtherLetters] > 0)
      cure = "give its letters values with --scores, or use --fold-accents";
    if (counts[LeftOut::kLowRating] > 0) cure = "lower --min-rating";
    if (counts[LeftOut::kInvalidBytes] > 0) cure = kEncodingCure;
    if (list.size() > 0) {
      cause = "it does not look like a word list";
      cure = "give plain text with one word a line, or --column 1 if it is that";
    }
    throw InputError("no_words", table.reader.place({}), cause + report(ignore_note), cure);
  }
};

}  // namespace

std::vector<LongWord> WordList::all() const {
  std::vector<LongWord> all;
  all.reserve(size());
  for (const Word& word : words) all.push_back(long_word(word));
  merge_into(all, long_words);
  return all;
}

void WordList::add(const WordList& other) {
  const auto given = size() + other.size();
  merge_into(words, other.words);
  merge_into(long_words, other.long_words);
  left_out.counts[LeftOut::kRepeat] += given - size();
  for (auto i = 0U; const auto count : other.left_out.counts) left_out.counts[i++] += count;
}

WordList read_word_list(std::string_view bytes, const std::string& source, const Spelling& spelling,
                        const Notify& notify, const ListOptions& options) {
  WordTable table(bytes, source, options);
  RowReader& reader = table.reader;
  table.find_layout();
  WordSieve sieve{spelling, table};
  for (const Row& title : std::exchange(reader.titles, {})) sieve.leave_out(LeftOut::kTitle, title);
  if (reader.header.line > 0) sieve.leave_out(LeftOut::kTitle, reader.header);
  for (Rows rows = table.rows; !rows.empty(); rows = reader.take(1000)) {
    for (const Row& row : rows) sieve.add_row(row);
  }
  reader.lines.require_valid(spelling);
  sieve.settle_case();
  sieve.require_words();
  sieve.report(notify);
  reader.header.cells.resize(table.every_cell ? 0 : std::max(reader.header.size(), table.width));
  sieve.list.unused_columns = reader.report({table.column, table.rating}, notify);
  return std::move(sieve.list);
}

}  // namespace cubes
