#include "common/input/word_table.h"

namespace cubes {
namespace {

const std::string kWordHeadings =
    "word words headword lemma term entry token spelling answer wort mot palabra";
constexpr auto kRatingHeadings = " rating score count frequency freq";
constexpr int kSampleRows = 10'000;

constexpr auto kListCure =
    "give --column the number of the words' column, or --column all for every word; add --header "
    "if the first row is a heading, and put # before any other heading";
constexpr auto kJsonListCure =
    "give --column the name of the member that holds the words, or 1 for the keys, 2 for their "
    "values, or all for every word";
constexpr auto kOwnCure = "write one word a line, and remove any heading, note or phrase";

/// An option gives a column by its heading or its number.
Headings headings_for(const std::string& option, const std::string& names, bool own = false) {
  constexpr int kMostColumns = 1000;
  const int number = whole_number_in(option).value_or(0);
  if (option.empty() || (number > 0 && number <= kMostColumns))
    return {.names = names, .has_phrases = own, .number = number};
  return option == "all" ? Headings() : Headings{option, true};
}

bool has_word(const Row& row) { return any_in(row.cells, is_word); }

/// Whether it is parted by anything but commas and semicolons, as a word and a note on it are.
bool has_note(const Row& row) {
  return count_in(row.text, [](char c) { return holds(",;", c); }) + 1 < row.filled();
}

}  // namespace

Text without_marks(Text entry) {
  const auto unmarked = entry.find_last_not_of("%!#+^&~<$*@") + 1;
  return unmarked > 0 && unmarked + 2 >= entry.size() ? entry.substr(0, unmarked) : entry;
}

bool is_word(Text cell) {
  return any_in(parts_of(cell), [](Text entry) { return is_plain_word(without_marks(entry)); });
}

WordTable::WordTable(std::string_view bytes, const std::string& source, const ListOptions& options)
    : options(options),
      reader({bytes, source, options.encoding},
             headings_for(options.column, kWordHeadings + kRatingHeadings, options.own),
             options.own ? kOwnCure : kListCure, kSampleRows),
      rows(reader.take(kSampleRows)) {
  if (reader.is_json())
    reader.cure = options.own ? "write only single words, in one array" : kJsonListCure;
}

void WordTable::find_layout() {
  if (options.one_of_several && most_in(rows, [](const Row& row) { return is_word(row.text); }))
    reader.headings = {};
  if (!reader.headings.is_chosen) reader.headings.names = kWordHeadings;
  const bool lacks_header = options.header && reader.header.size() == 0;
  if (lacks_header && !reader.is_json())
    rows.insert(rows.begin(), reader.titles.begin(), reader.titles.end());
  if (rows.empty()) return;
  // Phrases among words are left out, but where they prevail they are words with more beside them.
  const auto words = find_column(split_at_signs);
  if (reader.is_plain() &&
      (words * (options.own ? 6 : 2) <= rows.size() || options.column == "all"))
    find_column(split_fields);
  if (has_named_column ? all_in(rows, [&](const Row& row) { return row.size() <= column; })
                       : reader.headings.is_chosen) {
    throw InputError("no_such_column", reader.place(rows[0]),
                     "it has no column " + quote(options.column),
                     "give --column a heading, or a number from 1 to " + std::to_string(width));
  }
  if (lacks_header) {
    // A title has its first cell alone.
    const auto top = std::find_if(rows.begin(), rows.end() - 1,
                                  [&](const Row& row) { return width == 1 || !row[1].empty(); });
    reader.header = *top;
    reader.titles.assign(rows.begin(), top);
    rows.erase(rows.begin(), top + 1);
  } else if (options.column.empty()) {
    refuse_other_forms();
  }
  rating = column;
  if (options.min_rating) find_rating();
}

/// Takes the named column, or else the one with the most words. Gives how many rows have one there.
std::size_t WordTable::find_column(RowReader::Split split) {
  reader.split = split;
  for (Row& row : rows) {
    if (reader.is_plain()) row.cells = split(row.text);
  }
  for (width = 1; most_in(rows, [&](const Row& row) { return row.size() > width; });) ++width;
  const auto named = reader.column(reader.headings);
  has_named_column = named.has_value();
  column = named.value_or(0);
  every_cell = options.column == "all" || is_one_list();
  if (every_cell) return count_in(rows, has_word);
  const auto words_in = [&](auto cell) {
    return count_in(rows, [&](const Row& row) { return is_word(row[cell]); });
  };
  for (auto other = 1U; other < width && !named; ++other) {
    if (words_in(other) > words_in(column)) column = other;
  }
  return words_in(column);
}

/// Whether every cell is an entry: a sorted list runs on from row to row, or there is a single row,
/// or the user's own words have commas between and are no table of words and reasons.
bool WordTable::is_one_list() const {
  if (has_named_column || options.header || reader.header.size() > 0 ||
      all_in(rows, [](const Row& row) { return count_in(row.cells, is_word) < 2; }) ||
      holds(rows[0].text, ':') || holds(rows[0].text, '='))
    return false;
  Cells all;
  for (const Row& row : rows) absl::c_copy_if(row.cells, back_inserter(all), has_letter);
  // Fewer may be sorted by chance.
  if (all.size() >= (width > 2 ? 8 : 20) && 2 * all.size() >= 3 * rows.size() &&
      absl::c_is_sorted(all))
    return true;
  if (rows.size() == 1 && (!options.own || (!reader.is_plain() && width > 2))) return true;
  const bool is_table = !reader.is_plain() && rows.size() > 1 && all.size() == rows.size() * width;
  return options.own && !is_table && !any_in(rows, has_note);
}

void WordTable::refuse_other_forms() const {
  reader.require_clear_top();
  const Row& header = reader.header;
  if (holds(header.text, ", ") && !is_named(header[0], "word") && all_in(header.cells, is_word) &&
      all_in(rows[0].cells, is_word))
    throw reader.error("unclear_header", header, "may be a header, or belong to the list");
  if (reader.is_json() && column == 0 && header.size() > 1 && header[0].empty())
    throw reader.error("unclear_column", rows[0],
                       "starts with a key that may be a word or a heading");
  if (is_number(rows[0].text) && any_in(rows, [](const Row& row) { return holds(row[0], '/'); })) {
    throw reader.error(
        "hunspell", rows[0],
        "starts a Hunspell dictionary, which holds only stems, so most words would be lost",
        "expand it with Hunspell's unmunch, or give a plain word list");
  }
}

/// The named column, or else the only one with a number.
void WordTable::find_rating() {
  const auto& given = options.rating_column;
  const auto named = reader.column(headings_for(given, kRatingHeadings));
  for (const Row& row : rows) {
    for (auto i = 0U; i < row.size(); ++i) {
      if (!is_number(row[i]) || i == column || ((named || !given.empty()) && i != named)) continue;
      if (rating != column && rating != i) {
        throw reader.error("unclear_rating", row, "has several numbers, and any may be the rating",
                           "give --rating-column its heading or its number, and write no separator "
                           "between thousands");
      }
      rating = i;
      if (!whole_number_in(row[i]) && !may_group_thousands(row[i])) fraction_ = row[i];
    }
  }
  if (rating != column) return;
  throw InputError(
      "no_ratings", reader.place({}), "it has no ratings, or none in that column",
      "correct --rating-column, leave out --min-rating, or give this list with --allow-file");
}

bool WordTable::is_rated_too_low(const Row& row) const {
  const auto text = row[rating];
  if (!options.min_rating || !has_word(row)) return false;
  if (text.empty() ||
      (number_in(text) && (!may_group_thousands(text) || holds(fraction_, text.end()[-4]))))
    return number_in(text) < options.min_rating;
  throw reader.error("unclear_rating", row, "has a rating that is not a plain number",
                     "write it with no separator between thousands, and not with three decimals");
}

std::string WordTable::entries_of(const Row& row) const {
  reader.require_fit(row);
  // A record that lacks the named member, or a row that ends before it, has its word elsewhere.
  const bool is_chosen =
      has_named_column &&
      (!options.column.empty() || (reader.is_json() ? !row[column].empty() : column < row.size()));
  if (!is_chosen && row.filled() > 1 && !has_word(row)) return make_cell(row.text);
  const auto is_data = [&](const auto& cell) {
    const std::size_t i = &cell - row.cells.data();
    // Words with only commas between are no phrase.
    const bool is_definition = reader.separator == '\t' && i > column &&
                               absl::c_count(cell, ' ') > absl::c_count(cell, ',');
    return i != column && !cell.empty() && (i >= width || !(is_definition || is_number(cell)));
  };
  if (!is_chosen && (row.text.ends_with(':') || (!every_cell && any_in(row.cells, is_data))) &&
      has_word(row) && options.column != "all")
    throw reader.error("unclear_column", row,
                       "holds more than a word, so it is not clear what belongs to the list");
  return every_cell ? joined(row.cells, "\n") : std::string(row[column]);
}

}  // namespace cubes
