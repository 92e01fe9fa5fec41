#include "common/input/word_table.h"

#include <map>
#include <set>

namespace cubes {
namespace {

/// The layout is told from this many rows at the top.
constexpr std::size_t kSampleRows = 10'000;

/// "ax a tool, sharp" is. "ice cream;50" and a phrase before a tab are not.
bool is_spaced(const Row& row) {
  if (row.is_alone(0)) return false;
  const bool rated = is_number(row.fields.back().text) && row.is_alone(row.fields.size() - 1);
  return !row.has_cells() || !has_letter(row.fields[0].text) || (row.separator != '\t' && !rated);
}

/// A sorted list that runs on from row to row.
bool runs_on(std::span<const Row> rows) {
  std::vector<std::string_view> words;
  for (const Row& row : rows) {
    for (const Field& field : row.fields) words.emplace_back(field.text);
  }
  return words.size() >= std::max<std::size_t>(8, rows.size() * 3 / 2) &&
         std::is_sorted(words.begin(), words.end());
}

/// Whether the words may just as well stand elsewhere: in every column, if all hold nothing but new
/// words; in one that has more different words; or in any, if this one holds keys or hooks.
bool has_rivals(std::span<const Row> rows, int column, bool spaced) {
  std::map<int, std::set<std::string>> columns;
  std::set<std::string> new_words;
  std::size_t others = 0;
  std::set<std::size_t> keyed;  // letters in order, beside their anagram or a word in capitals
  for (const Row& row : rows) {
    const std::string entry = row.cell(column);
    columns[column].insert(entry);
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      const auto& [text, cell, joined, labels] = row.fields[i];
      if (cell == column || is_number(text)) continue;
      ++others;
      const bool in_phrase = row.separator == '\t' ? !row.is_alone(i) : row.in_phrase(i);
      if (in_phrase || !is_plain_word(text)) continue;
      if (!spaced && style_of(text) == style_of(entry)) new_words.insert(text);
      if (!spaced || row.count(has_letter) == 2) columns[cell].insert(text);
      const bool anagram =
          std::is_permutation(text.begin(), text.end(), entry.begin(), entry.end());
      const bool capitals = style_of(text) == kUpper && style_of(entry) != kUpper;
      if ((anagram || capitals) && text != entry && std::is_sorted(entry.begin(), entry.end()))
        keyed.insert(&row - rows.data());
    }
  }
  const std::size_t own = columns[column].size();
  const bool pairs =
      all_in(columns[column], [](const std::string& entry) { return entry.size() == 2; });
  return (2 * keyed.size() > rows.size() && !pairs) ||
         (4 * new_words.size() > 5 * own && 10 * new_words.size() >= 9 * others) ||
         any_in(columns, [&](const auto& other) { return 4 * other.second.size() > 5 * own; });
}

class WordTable {
 public:
  WordTable(Table& table, const ListOptions& options, const EntryVisitor& visit)
      : table_(table), options_(options), visit_(visit), rows_(table.take(kSampleRows)) {}

  void read() {
    const auto is_heading = [](std::string_view text) { return is_named(text, kListHeadings); };
    if (rows_.empty() || (rows_.size() == 1 && lists_words(rows_[0]) && rows_[0].all(is_heading) &&
                          table_.header().fields.empty()))
      return;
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
  bool holds(int cell, bool (*test)(std::string_view)) const {
    return most_in(rows_, [&](const Row& row) { return test(row.cell(cell)); });
  }

  InputError refusal(const std::string& cause, const std::string& cure) const {
    return {table_.place(0), cause + " (it starts " + first_rows_ + ")", cure};
  }

  void drop_title() {
    visit_.skip(LeftOut::kTitle, rows_[0]);
    rows_.erase(rows_.begin());
  }

  void choose_layout() {
    if (!runs_on(rows_) && runs_on(std::span(rows_).subspan(1))) drop_title();
    for (std::size_t i = 0; i < std::min<std::size_t>(rows_.size(), 3); ++i)
      first_rows_ += (i > 0 ? ", " : "") + quote(rows_[i].text());
    const bool has_columns = table_.header().separator != ' ' || options_.min_rating;
    const bool is_list = !has_columns && (rows_.size() == 1 || runs_on(rows_));
    const std::size_t wide = count_in(rows_, [](const Row& row) { return row.fields.size() > 1; });
    one_a_row_ = 2 * wide <= rows_.size() && !has_columns;
    // Among several lists, --column is meant for those that have columns.
    if (!options_.one_of_several || !(one_a_row_ || is_list)) choice_ = options_.column;
    every_field_ = options_.column == "all" || (is_list && !choice_);
    spaced_ =
        !every_field_ && !one_a_row_ && !table_.is_json() && 2 * count_in(rows_, is_spaced) > wide;
    for (Row& row : rows_) {
      if (spaced_) row.cut_at_spaces();
      width_ = std::min(std::max(width_, row.fields.back().cell + 1), 100);
    }
  }

  /// A header that only spaces part may also be a mere title, such as "English word frequency".
  std::optional<int> headed(const char* names) const {
    const Row& header = table_.header();
    const bool fits = header.separator != ' ' || header.fields.size() == rows_.back().fields.size();
    return fits ? table_.column(names) : std::nullopt;
  }

  int chosen_column() {
    if (const auto number = whole_number_in(*choice_); number >= 1 && number <= width_)
      return *number - 1;
    // The header may have passed for a title, or for an entry.
    for (const Row* header : {&table_.last_title(), &std::as_const(rows_[0])}) {
      for (int cell = 0; cell < width_; ++cell) {
        if (lower_case(header->cell(cell)) != lower_case(*choice_)) continue;
        if (header == rows_.data() && rows_.size() > 1) drop_title();
        return cell;
      }
    }
    throw refusal("it has no column " + quote(*choice_),
                  "give --column a heading, or a number from 1 to " + std::to_string(width_));
  }

  void choose_column() {
    std::optional<int> column = choice_ ? chosen_column() : headed(kWordHeadings);
    named_ = column.has_value();
    // Without a name, it is the first that has letters in most rows, and is no column of initials.
    for (int cell = 0; cell < width_ && !column && !one_a_row_; ++cell) {
      const auto has_word = [&](const Row& row) {
        return is_plain_word(row.cell(cell).substr(0, row.cell(cell).find(' ')));
      };
      if (holds(cell, has_letter) && any_in(rows_, has_word)) column = cell;
    }
    column_ = column.value_or(0);
    text_follows_ =
        holds(column_ + 1, [](std::string_view text) { return !text.empty() && !is_number(text); });
  }

  void refuse_other_readings() const {
    const Row& top = rows_[0];
    const auto flagged = [](const Row& row) {
      return row.fields[0].text.find('/') != std::string::npos &&
             is_letter(characters_of(row.fields[0].text)[0]);
    };
    if (count_in(rows_, flagged) * (has_letter(top.text()) ? 4 : 100) >= rows_.size()) {
      throw InputError(
          table_.place(std::find_if(rows_.begin(), rows_.end(), flagged)->line),
          "it is a Hunspell dictionary, which holds only stems, so most words would be lost",
          "expand it with Hunspell's unmunch, or give a plain word list");
    }
    const std::string column = "--column " + std::to_string(column_ + 1);
    const auto comma_list = [](const Row& row) { return row.separator == ',' && lists_words(row); };
    if (every_field_
            ? rows_.size() == 1 && top.is_alone(0) && has_definition(top) && !top.comma_space
        : one_a_row_ ? count_in(rows_, comma_list) > count_in(rows_, is_spaced)
                     : has_rivals(rows_, column_, spaced_)) {
      throw refusal("it is not clear which of a row's words belong to the list",
                    "name their column, as with " + column + " or --column " +
                        std::to_string(column_ + 2) + ", or give --column all for every word");
    }
    // It alone has no phrase for a definition, and it alone is out of order.
    const auto before = [](const Row& a, const Row& b) {
      return a.fields[0].text < b.fields[0].text;
    };
    if (table_.header().fields.empty() && !table_.is_json() && rows_.size() > 2 &&
        lists_words(top) && count_in(rows_, has_definition) + 1 == rows_.size() &&
        before(rows_[1], top) && std::is_sorted(rows_.begin() + 1, rows_.end(), before)) {
      throw refusal("it is not clear whether its first row is a header",
                    "give --column " + top.cell(column_) + " if it is, or " + column + " if not");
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

  /// Whether the text beside the word makes it a phrase.
  bool is_phrase(const Row& row, int column) const {
    if (!spaced_) {
      return one_a_row_ && !named_ &&
             (lists_words(row) ? row.separator == ',' : row.comma_space && has_definition(row));
    }
    return (!text_follows_ && has_letter(row.cell(column + 1))) ||
           (!named_ && has_letter(row.cell(column - 1)) && !holds(column - 1, has_letter));
  }

  void read_row(const Row& row) {
    if (rating_ && number_in(row.cell(*rating_)) < options_.min_rating) {
      ++low_rated_;
      return;
    }
    const bool indented =
        !named_ && row.cell(column_).empty() && (row.separator == '\t' || !row.has_cells());
    const int column = indented ? row.fields.back().cell : column_;
    if (!every_field_ && is_phrase(row, column)) return visit_.skip(LeftOut::kPhrase, row);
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

  Table& table_;
  const ListOptions& options_;
  const EntryVisitor& visit_;
  std::vector<Row> rows_;  // the sample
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

void read_list_entries(Table& table, const ListOptions& options, const EntryVisitor& visit) {
  WordTable(table, options, visit).read();
}

}  // namespace cubes
