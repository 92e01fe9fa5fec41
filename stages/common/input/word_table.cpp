#include "common/input/word_table.h"

#include <set>

namespace cubes {
namespace {

/// The layout is told from this many rows at the top.
constexpr std::size_t kSampleRows = 10'000;

bool is_wide(const Row& row) { return row.fields.size() > 1; }

/// "ax a tool, sharp" and "1. ax" are. "ice cream;50" and a phrase before a tab are not.
bool is_spaced(const Row& row) {
  const auto cell = std::find_if(row.cells.begin(), row.cells.end(), has_letter);
  return cell != row.cells.end() && has_phrase(*cell) &&
         (cell + 1 == row.cells.end() || !has_letter(fields_of(*cell)[0]) ||
          (row.separator != '\t' && !is_number(row.cells.back())));
}

/// Whether rows that spaces part are words with definitions, and not several words a line: many
/// read like prose, or only the words' column is in order.
bool has_definitions(std::span<const Row> rows, std::size_t column) {
  const auto is_prose = [&](const Row& row) {
    return any_in(std::span(row.fields).subspan(std::min(column + 1, row.fields.size())),
                  [&](const std::string& text) {
                    return !is_plain_word(text) || style_of(text) != style_of(row[column]) ||
                           is_named(text, "an the of to or");
                  });
  };
  const auto in_order = [&](std::size_t cell) {
    return std::is_sorted(rows.begin(), rows.end(),
                          [&](const Row& a, const Row& b) { return a[cell] < b[cell]; });
  };
  const bool runs_down = rows.size() > 3 && in_order(column + 1);  // fewer may be so by chance
  return 4 * count_in(rows, is_prose) >= rows.size() || (in_order(column) && !runs_down);
}

/// Whether the words may just as well stand elsewhere: the other columns hold more different words,
/// or this one holds keys or hooks, which are letters in order beside their anagram or a word in
/// capitals.
bool has_rivals(std::span<const Row> rows, std::size_t column, bool spaced) {
  std::set<std::string> own;
  std::set<std::string> others;
  std::size_t keys = 0;
  const bool defined = spaced && has_definitions(rows, column);
  for (const Row& row : rows) {
    const std::string entry = row[column];
    for (const std::string& word : fields_of(entry, ";")) own.insert(word);
    const Fields next = fields_of(row[column + 1], ";");
    if (next.empty() || any_in(next, has_phrase) || (defined && row.count(has_letter) > 2))
      continue;
    for (const std::string& word : any_in(row.cells, has_phrase) ? next : row.fields) {
      if (is_plain_word(word) && !own.contains(word)) others.insert(word);
    }
    const bool hooks = style_of(next[0]) == kUpper && style_of(entry) != kUpper;
    const bool anagram =
        std::is_permutation(entry.begin(), entry.end(), next[0].begin(), next[0].end());
    if ((hooks || anagram) && entry != next[0] && std::is_sorted(entry.begin(), entry.end()))
      ++keys;
  }
  return 4 * others.size() > 5 * own.size() || (2 * keys > rows.size() && any_in(own, is_wordlike));
}

/// Whether the first row alone has no phrase for a definition, and alone is out of order.
bool may_start_with_header(std::span<const Row> rows) {
  const auto before = [](const Row& a, const Row& b) { return a[0] < b[0]; };
  return rows.size() > 2 && rows[0].lists_words() && before(rows[1], rows[0]) &&
         all_in(rows.subspan(1), std::mem_fn(&Row::has_definition)) &&
         std::is_sorted(rows.begin() + 1, rows.end(), before);
}

void refuse_hunspell(std::span<const Row> rows, const Table& table) {
  const auto flagged = [](const Row& row) {
    const std::string& entry = row.fields[0];
    return entry.find('/') < entry.size() && is_letter(characters_of(entry)[0]);
  };
  const bool starts_with_count = is_number(rows[0].text());
  if (count_in(rows, flagged) * (starts_with_count ? 100 : 4) < rows.size()) return;
  throw InputError(
      table.place(std::find_if(rows.begin(), rows.end(), flagged)->line),
      "it is a Hunspell dictionary, which holds only stems, so most words would be lost",
      "expand it with Hunspell's unmunch, or give a plain word list");
}

class WordTable {
 public:
  WordTable(Table& table, const ListOptions& options, const EntryVisitor& visit)
      : table_(table), options_(options), visit_(visit), rows_(table.take(kSampleRows)) {}

  void read(const Notify& notify) {
    const bool only_header = rows_.size() == 1 && rows_[0].count(named(kListHeadings)) > 1;
    if (rows_.empty() || (only_header && rows_[0].fields.size() == 2)) return;
    if (!options_.column) refuse_hunspell(rows_, table_);
    choose_layout();
    if (!every_field_) choose_column();
    if (!named_ && options_.column != "all") refuse_other_readings();
    if (options_.min_rating) choose_rating();
    for (Row& row : rows_) read_row(row);
    for (Row row; table_.next(row);) read_row(row);
    if (text_follows_ && !named_) notify(kTookFirstWords);
    if (low_rated_ > 0)
      notify("left out " + counted(low_rated_, "entry", "entries") + " rated below --min-rating");
  }

 private:
  bool holds(std::size_t cell, bool (*test)(std::string_view)) const {
    return most_in(rows_, [&](const Row& row) { return test(row[cell]); });
  }

  InputError refusal(const std::string& cause, const std::string& cure) const {
    std::string start;
    for (std::size_t i = 0; i < std::min<std::size_t>(rows_.size(), 3); ++i)
      start += (i > 0 ? ", " : "") + quote(rows_[i].text());
    return {table_.place(rows_[0].line), cause + " (it starts " + start + ")", cure};
  }

  void drop_title() {
    table_.add_title(rows_[0]);
    rows_.erase(rows_.begin());
  }

  void choose_layout() {
    if (!runs_on(rows_) && runs_on(std::span(rows_).subspan(1))) drop_title();
    const bool has_columns = table_.header().separator != ' ' || options_.min_rating;
    const bool is_list = !has_columns && (rows_.size() == 1 || runs_on(rows_));
    one_a_row_ = !has_columns && !most_in(rows_, is_wide);
    // Among several lists, --column is meant for those that have columns.
    if (!options_.one_of_several || !(one_a_row_ || is_list)) choice_ = options_.column;
    every_field_ = options_.column == "all" || (is_list && !choice_);
    spaced_ =
        !every_field_ && !one_a_row_ && 2 * count_in(rows_, is_spaced) > count_in(rows_, is_wide);
    for (Row& row : rows_) {
      if (spaced_) row.cells = row.fields;
      width_ = std::clamp<std::size_t>(row.cells.size(), width_, 100);
    }
  }

  /// A header that only spaces part may also be a mere title, such as "English word frequency".
  std::optional<std::size_t> headed(const char* names) const {
    const Row& header = table_.header();
    const bool fits = header.separator != ' ' || header.cells.size() == rows_.back().cells.size();
    return fits ? table_.column(names) : std::nullopt;
  }

  std::size_t chosen_column() {
    const auto number = whole_number_in(*choice_);
    if (number >= 1 && std::cmp_less_equal(*number, width_)) return *number - 1;
    // The header may have passed for a title, or for an entry.
    const Row title = table_.titles().empty() ? Row() : table_.titles().back();
    for (const Row* header : {&table_.header(), &title, &std::as_const(rows_[0])}) {
      for (std::size_t cell = 0; cell < width_; ++cell) {
        if (lower_case((*header)[cell]) != lower_case(old_cell(*choice_))) continue;
        if (header == rows_.data() && rows_.size() > 1) drop_title();
        return cell;
      }
    }
    throw refusal("it has no column " + quote(*choice_),
                  "give --column a heading, or a number from 1 to " + std::to_string(width_));
  }

  void choose_column() {
    std::optional<std::size_t> column = choice_ ? chosen_column() : headed(kWordHeadings);
    named_ = column.has_value();
    // Without a name, it is the first that has letters in most rows, and is no column of initials.
    for (std::size_t cell = 0; cell < width_ && !column && !one_a_row_; ++cell) {
      const auto is_initial = [&](const Row& row) { return length_of(row[cell]) < 2; };
      if (holds(cell, has_letter) && !all_in(rows_, is_initial)) column = cell;
    }
    column_ = column.value_or(0);
    text_follows_ =
        holds(column_ + 1, [](std::string_view text) { return !text.empty() && !is_number(text); });
  }

  void refuse_other_readings() const {
    const Row& top = rows_[0];
    const std::string column = "--column " + std::to_string(column_ + 1);
    const auto is_list = [](const Row& row) { return row.separator == ',' && row.lists_words(); };
    const bool defined = top.has_definition() && !has_phrase(top[0]) && !top.sentence;
    if (every_field_ ? defined && rows_.size() == 1
        : one_a_row_ ? count_in(rows_, is_list) > count_in(rows_, is_spaced)
                     : has_rivals(rows_, column_, spaced_)) {
      throw refusal("it is not clear which of a row's words belong to the list",
                    "name their column, as with " + column + " or --column " +
                        std::to_string(column_ + 2) + ", or give --column all for every word");
    }
    if (table_.header().cells.empty() && !table_.is_json() && may_start_with_header(rows_)) {
      throw refusal("it is not clear whether its first row is a header",
                    "give --column " + top[column_] + " if it is, or " + column + " if not");
    }
  }

  /// A column before the words that counts the rows is no rating.
  void choose_rating() {
    rating_ = headed("rating score count frequency freq");
    if (rating_) return;
    for (std::size_t cell = 0; cell < width_; ++cell) {
      const bool counts_rows =
          cell < column_ &&
          number_in(rows_.back()[cell]) == number_in(rows_[0][cell]).value_or(0) + rows_.size() - 1;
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
  bool is_phrase(const Row& row) const {
    if (named_ && !spaced_) return false;
    if (one_a_row_)
      return row.sentence ? has_letter(row[1]) : row.separator == ',' && row.lists_words();
    if (!text_follows_ && has_letter(row[column_ + 1])) return spaced_;
    return spaced_ && !named_ && is_plain_word(row[column_ - 1]);
  }

  void read_row(Row& row) {
    if (spaced_) row.cells = row.fields;
    if (rating_ && number_in(row[*rating_]) < options_.min_rating) {
      ++low_rated_;
    } else if (every_field_) {
      for (const std::string_view field : row.fields) {
        if (has_letter(field)) visit_(field, row.line);
      }
    } else if (is_phrase(row)) {
      visit_(row.text(), row.line);
    } else if (row[column_].empty()) {
      const bool indented = !named_ && is_among(row.separator, U" \t");
      visit_(indented ? row.fields[0] : "", row.line);
    } else {
      // After a key such as their length, a cell may list several words.
      for (const std::string& word : fields_of(row[column_], column_ > 0 ? ";" : ""))
        visit_(word, row.line);
    }
  }

  Table& table_;
  const ListOptions& options_;
  const EntryVisitor& visit_;
  std::vector<Row> rows_;  // the sample
  std::optional<std::string> choice_;
  bool every_field_ = false;
  bool one_a_row_ = false;
  bool spaced_ = false;        // spaces part the columns
  bool text_follows_ = false;  // the word, in most rows
  bool named_ = false;         // the column, by the header or the user
  std::size_t width_ = 0;
  std::size_t column_ = 0;
  std::optional<std::size_t> rating_;
  std::size_t low_rated_ = 0;
};

}  // namespace

bool runs_on(std::span<const Row> rows) {
  Fields words;
  for (const Row& row : rows) words.insert(words.end(), row.fields.begin(), row.fields.end());
  return words.size() >= std::max<std::size_t>(8, rows.size() * 3 / 2) &&
         std::is_sorted(words.begin(), words.end());
}

void read_list_entries(Table& table, const ListOptions& options, const EntryVisitor& visit,
                       const Notify& notify) {
  WordTable(table, options, visit).read(notify);
}

}  // namespace cubes
