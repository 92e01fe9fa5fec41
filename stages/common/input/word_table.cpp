#include "common/input/word_table.h"

#include <map>
#include <set>
#include <span>

#include "common/text/unicode.h"

namespace cubes {
namespace {

/// The layout is told from this many rows at the top.
constexpr std::size_t kSampleRows = 10'000;

/// "ax a tool, sharp" is. "ice cream;50" and a phrase before a tab are not.
bool is_spaced(const Row& row) {
  if (row.fields.size() < 2 || row.is_alone(0)) return false;
  const bool rated = is_number(row.fields.back().text) && row.is_alone(row.fields.size() - 1);
  return !row.has_cells() || !has_letter(row.fields[0].text) || (row.separator != '\t' && !rated);
}

/// A sorted list that runs on from row to row, perhaps below a title.
bool runs_on(std::span<const Row> rows) {
  std::vector<std::string_view> words;
  for (const Row& row : rows.subspan(1)) {
    for (const Field& field : row.fields) words.emplace_back(field.text);
  }
  return words.size() >= std::max<std::size_t>(8, rows.size() * 3 / 2) &&
         std::is_sorted(words.begin(), words.end());
}

class WordTable {
 public:
  WordTable(TableReader& table, const ListOptions& options, const EntryVisitor& visit)
      : table_(table),
        options_(options),
        visit_(visit),
        rows_(table.take(kSampleRows)),
        head_(table, kListHeadings, [this](const Row& row) { return is_entry(row); }) {}

  void read() {
    const auto is_other = [](const Field& field) { return !is_named(field.text, kListHeadings); };
    const bool only_header = rows_.size() == 1 && rows_[0].has_cells() && !rows_[0].any(is_other);
    if (rows_.empty() || only_header) return;
    choose_layout();
    if (!every_field_) choose_column();
    if (!named_ && options_.column != "all") refuse_other_readings();
    if (options_.min_rating) choose_rating();
    for (const Row& row : rows_) read_row(row);
    for (Row row; table_.next(row); read_row(row)) {
      if (spaced_) row.cut_at_spaces();
    }
    if (text_follows_ && !named_)
      visit_.notify(
          "most rows have several words; took the first of each, and the rest for its definition");
    if (low_rated_ > 0)
      visit_.notify("left out " + counted(low_rated_, "entry", "entries") +
                    " rated below --min-rating");
  }

 private:
  template <class Test>
  std::size_t count(Test test) const {
    return std::count_if(rows_.begin(), rows_.end(), test);
  }
  template <class Test>
  bool in_most(Test test) const {
    return 2 * count(test) > rows_.size();
  }
  bool holds(int cell, bool (*test)(std::string_view)) const {
    return in_most([&](const Row& row) { return test(row.cell(cell)); });
  }

  InputError refusal(const std::string& cause, const std::string& cure,
                     std::size_t line = 0) const {
    return {{table_.place().source, line}, cause + " (it starts " + first_rows_ + ")", cure};
  }

  void drop_titles(std::size_t titles) {
    for (const Row& row : std::span(rows_).first(titles)) {
      if (!row.keys) visit_.skip(LeftOut::kTitle, row);
    }
    rows_.erase(rows_.begin(), rows_.begin() + titles);
  }

  void choose_layout() {
    for (std::size_t i = 0; i < std::min<std::size_t>(rows_.size(), 3); ++i)
      first_rows_ += (i > 0 ? ", " : "") + quote(rows_[i].text());
    const auto section = std::find_if(rows_.begin(), rows_.end() - 1, [](const Row& row) {
      return is_named(row.fields[0].text, "[words]");
    });
    if (section != rows_.end() - 1) drop_titles(section - rows_.begin() + 1);
    const std::size_t wide =
        count([](const Row& row) { return row.fields.size() > 1 || row.keys; });
    const bool is_list =
        (rows_.size() == 1 || runs_on(rows_)) && !rows_[0].keys && !options_.min_rating;
    one_a_row_ = 2 * wide <= rows_.size() && !rows_[0].keys;
    // Among several lists, --column is meant for those that have columns.
    if (!options_.one_of_several || !(one_a_row_ || is_list)) choice_ = options_.column;
    every_field_ = options_.column == "all" || (is_list && !choice_);
    spaced_ = !every_field_ && !one_a_row_ && !table_.is_json() && 2 * count(is_spaced) > wide;
    const std::vector<Row> top(rows_.begin(),
                               rows_.begin() + std::min(rows_.size() - 1, TableHead::kMostRows));
    for (Row& row : rows_) {
      if (spaced_) row.cut_at_spaces();
      width_ = std::min(std::max(width_, row.fields.back().cell + 1), 100);
    }
    drop_titles(
        std::find_if_not(top.begin(), top.end(), [&](const Row& row) { return head_.takes(row); }) -
        top.begin());
  }

  bool is_entry(Row row) const {
    const Field first = row.fields[0];
    const bool sentence = row.fields.size() > 1 && row.fields[1].joined;
    if (first.text.starts_with('[') || head_.header()) return !first.text.starts_with('[');
    if (every_field_)
      return !sentence ||
             !(is_capitalised(first.text) ? !is_capitalised(rows_.back().fields[0].text)
                                          : is_named(row.fields.back().text, "words list"));
    if (first.labels) {
      // "Note: mine" and "version: 3" are titles, but "AX=a tool" is an entry.
      const bool about_file =
          is_named(first.text, "title author version date name source license") ||
          style_of(first.text) != style_of(rows_.back().fields[0].text);
      return !about_file || in_most([](const Row& other) { return other.fields[0].labels; });
    }
    if (spaced_) row.cut_at_spaces();
    return (spaced_ || !sentence) && !row.any([&](const Field& field) {
      return field.cell < width_ && has_letter(field.text) && holds(field.cell, is_number);
    });
  }

  /// A header that only spaces part may also be a mere title, such as "English word frequency".
  std::optional<int> headed(const char* names) const {
    const auto& header = head_.header();
    const bool fits =
        header && (header->separator != ' ' || header->fields.size() == rows_.back().fields.size());
    return fits ? head_.column(names) : std::nullopt;
  }

  int chosen_column() {
    if (const auto number = whole_number_in(*choice_); number >= 1 && number <= width_)
      return *number - 1;
    // The header may have passed for an entry.
    const Row header = head_.last_row().value_or(rows_[0]);
    for (int cell = 0; cell < width_; ++cell) {
      if (lower_case(header.cell(cell)) != lower_case(*choice_)) continue;
      drop_titles(head_.last_row() || rows_.size() == 1 ? 0 : 1);
      return cell;
    }
    throw refusal("it has no column " + quote(*choice_),
                  "give --column a heading, or a number from 1 to " + std::to_string(width_));
  }

  void choose_column() {
    std::optional<int> column = choice_ ? chosen_column() : headed(kWordHeadings);
    named_ = column.has_value();
    // Without a name, it is the first that has letters in most rows, and is no column of initials.
    for (int cell = 0; cell < width_ && !column && !one_a_row_; ++cell) {
      if (holds(cell, has_letter) &&
          count([&](const Row& row) {
            return is_plain_word(row.cell(cell).substr(0, row.cell(cell).find(' ')));
          }) > 0)
        column = cell;
    }
    column_ = column.value_or(0);
    text_follows_ =
        holds(column_ + 1, [](std::string_view text) { return !text.empty() && !is_number(text); });
  }

  /// Whether the words may just as well stand elsewhere: in every column, if all hold nothing but
  /// new words; or in one that has more different words, or as many in capitals or as anagrams.
  bool has_rivals() const {
    std::map<int, std::set<std::string>> columns;
    std::map<int, std::size_t> striking;
    std::set<std::string> new_words;
    std::size_t others = 0;
    for (const Row& row : rows_) {
      const std::string entry = row.cell(column_);
      columns[column_].insert(entry);
      for (std::size_t i = 0; i < row.fields.size(); ++i) {
        const auto& [text, cell, joined, labels] = row.fields[i];
        others += cell == column_ || is_number(text) ? 0 : 1;
        if (cell == column_ || row.in_phrase(i) || !is_plain_word(text) ||
            (row.separator == '\t' && !row.is_alone(i)))
          continue;
        if (style_of(text) == style_of(entry)) new_words.insert(text);
        if (!spaced_ || row.fields.size() == rows_[0].fields.size()) columns[cell].insert(text);
        const bool anagram = text != entry && std::is_permutation(text.begin(), text.end(),
                                                                  entry.begin(), entry.end());
        if (anagram || (style_of(text) == kUpper && style_of(entry) != kUpper)) ++striking[cell];
      }
    }
    const std::size_t own = columns[column_].size();
    return (4 * new_words.size() > 5 * own && 10 * new_words.size() >= 9 * others) ||
           std::any_of(columns.begin(), columns.end(), [&](const auto& column) {
             const std::size_t size = column.second.size();
             return 4 * size > 5 * own ||
                    (size >= own && 2 * striking[column.first] > rows_.size());
           });
  }

  void refuse_other_readings() const {
    const Row& top = rows_[0];
    const auto flagged = [](const Row& row) {
      return row.fields[0].text.find('/') != std::string::npos && row.fields[0].text[0] != '<';
    };
    if (count(flagged) * (has_letter(top.text()) ? 4 : 100) >= rows_.size()) {
      throw InputError(
          {table_.place().source, std::find_if(rows_.begin(), rows_.end(), flagged)->line},
          "it is a Hunspell dictionary, which holds only stems, so most words would be lost",
          "expand it with Hunspell's unmunch, or give a plain word list");
    }
    const std::string column = "--column " + std::to_string(column_ + 1);
    const auto comma_list = [](const Row& row) { return row.separator == ',' && lists_words(row); };
    const bool doubt = every_field_ ? rows_.size() == 1 && top.is_alone(0) && has_definition(top) &&
                                          !top.comma_space
                       : one_a_row_ ? count(comma_list) > count(is_spaced)
                                    : has_rivals();
    if (doubt) {
      throw refusal("it is not clear which of a row's words belong to the list",
                    "name their column, as with " + column + " or --column " +
                        std::to_string(column_ + 2) + ", or give --column all for every word");
    }
    if (!head_.header() && !table_.is_json() && rows_.size() > 2 && lists_words(top) &&
        count(has_definition) + 1 == rows_.size()) {
      throw refusal("it is not clear whether its first row is a header",
                    "give --column " + top.cell(column_) + " if it is, or " + column + " if not",
                    top.line);
    }
  }

  /// A column before the words that counts the rows is no rating.
  void choose_rating() {
    rating_ = headed("rating score count frequency freq");
    if (rating_) return;
    for (int cell = 0; cell < width_; ++cell) {
      const bool counts_rows =
          cell < column_ && number_in(rows_.back().cell(cell)) ==
                                number_in(rows_[0].cell(cell)).value_or(0) + rows_.size() - 1;
      if (!holds(cell, is_number) || counts_rows || cell == headed("id rank")) continue;
      if (rating_)
        throw refusal("it is not clear which number is the rating",
                      "name the columns in a first row, with 'word' and 'rating' among them");
      rating_ = cell;
    }
    if (!rating_)
      throw refusal("it has no ratings",
                    "leave out --min-rating, or give this list with --allow-file");
  }

  void read_row(const Row& row) {
    if (rating_ && number_in(row.cell(*rating_)) < options_.min_rating) {
      ++low_rated_;
      return;
    }
    const bool shifted = !named_ && !every_field_ && row.cell(column_).empty() &&
                         (row.separator == '\t' || !row.has_cells());
    const int column = shifted ? row.fields.back().cell : column_;
    // Where spaces part the columns, text beside the word makes it a phrase.
    const bool phrase = spaced_ ? (!text_follows_ && has_letter(row.cell(column + 1))) ||
                                      (column > 0 && !named_ && has_letter(row.cell(column - 1)) &&
                                       !holds(column - 1, has_letter))
                                : one_a_row_ && !named_ && !every_field_ &&
                                      (lists_words(row) ? row.separator == ','
                                                        : row.comma_space && has_definition(row));
    if (phrase) return visit_.skip(LeftOut::kPhrase, row);
    if (!every_field_ && row.cell(column).empty()) return visit_.skip(LeftOut::kNotLetters, row);
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      const Field& field = row.fields[i];
      if (every_field_ ? !has_letter(field.text) : field.cell != column || field.joined) continue;
      if (every_field_ || !row.in_phrase(i)) {
        visit_.entry(field.text, row.line);
      } else {
        visit_.skip(LeftOut::kPhrase, row);
      }
    }
  }

  TableReader& table_;
  const ListOptions& options_;
  const EntryVisitor& visit_;
  std::vector<Row> rows_;  // the sample
  TableHead head_;
  std::string first_rows_;
  std::optional<std::string> choice_;
  bool every_field_ = false;
  bool one_a_row_ = false;
  bool spaced_ = false;        // spaces part the columns
  bool text_follows_ = false;  // the word, in most rows
  bool named_ = false;         // the column, by the header or the user
  int width_ = 0;
  int column_ = 0;
  std::optional<int> rating_;
  std::size_t low_rated_ = 0;
};

}  // namespace

void read_list_entries(TableReader& table, const ListOptions& options, const EntryVisitor& visit) {
  WordTable(table, options, visit).read();
}

}  // namespace cubes
