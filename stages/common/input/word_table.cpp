#include "common/input/word_table.h"

#include "common/input/word_shapes.h"

namespace cubes {
namespace {

constexpr std::size_t kSampleRows = 10'000;
constexpr std::size_t kFew = 10;
constexpr const char* kWordHeadings =
    "word words headword lemma term entry token spelling answer wort mot palabra";
constexpr const char* kColumnCure =
    "give --column the heading or the number of the words' column, or --column all for every word";

/// `--column` gives a heading, unless it is a number that a column may have.
std::optional<std::size_t> column_number(const ListOptions& options) {
  const std::size_t number = whole_number_in(options.column.value_or("")).value_or(0);
  return number >= 1 && number <= kMostColumns ? std::optional(number - 1) : std::nullopt;
}

Headings headings_for(const ListOptions& options) {
  if (options.column == "all") return {};
  return {kWordHeadings, column_number(options) ? std::nullopt : options.column};
}

bool is_empty(std::string_view cell) { return cell.empty(); }

bool has_affix_flags(const Row& row) {
  const std::size_t slash = row[0].find_first_of("/ ");
  return slash < row[0].size() && row[0][slash] == '/' && has_letter(row[0].substr(0, slash));
}

}  // namespace

WordTable::WordTable(Lines lines, const ListOptions& options, bool own)
    : options_(options),
      own_(own),
      reader_(std::move(lines), headings_for(options), kSampleRows),
      rows_(reader_.take(kSampleRows)),
      titles_(reader_.titles()) {}

void WordTable::choose_layout() {
  if (!every_cell_) {
    const std::optional<std::size_t> named = named_column();
    choose_column(named);
    take_titles();
    if (!named) settle_rivals();
  }
  if (options_.min_rating && !rows_.empty()) choose_rating();
}

void WordTable::read(const Spelling& spelling, const EntryVisitor& visit) {
  reader_.lines().require_valid(spelling);
  choose_layout();
  if (reader_.header().line > 0) titles_.push_back(reader_.header());
  for (const Row& row : titles_) visit(row.text, row.line, LeftOut::kTitle);
  for (const Row& row : rows_) read_row(row, visit);
  for (Row row; reader_.next(row);) read_row(row, visit);
  reader_.lines().require_valid(spelling);
}

std::optional<std::size_t> WordTable::named_column() {
  const std::size_t width = std::max(width_of(rows_), reader_.header().cells.size());
  // Among several lists, --column is meant for those that have columns.
  const bool has_columns =
      width > 1 && (!reader_.header().cells.empty() ||
                    (rows_.size() > 1 && !runs_on(rows_) && most_in(rows_, is_wide)));
  if (width == 0 || (options_.one_of_several && !has_columns)) options_.column.reset();
  const std::optional<std::size_t> column =
      column_number(options_) ? column_number(options_) : reader_.headed_column();
  if (!options_.column || (column && *column < width)) return column;
  throw refusal("no_such_column", rows_.empty() ? reader_.header() : rows_[0],
                "it has no column " + quote(*options_.column),
                "give --column a heading, or a number from 1 to " + std::to_string(width));
}

/// Unless it is named, it is the first that is half words; in a table, also one that is mostly text
/// and has a word. Plain lines are parted no more than it takes to give such a column.
void WordTable::choose_column(std::optional<std::size_t> named) {
  for (const PartAt part_at : {PartAt::kSigns, PartAt::kNumbers, PartAt::kSpaces}) {
    part(part_at);
    if (part_at != PartAt::kSigns && !most_in(rows_, is_wide)) continue;
    for (column_ = named.value_or(0); column_ < (named ? *named + 1 : width_of(rows_)); ++column_) {
      const std::size_t words = count_in(rows_, in_column(column_, is_single_word));
      if (2 * words >= rows_.size() ||
          (words > 0 && !reader_.is_plain() && most_in(rows_, in_column(column_, has_letter))))
        return;
    }
  }
  column_ = named.value_or(0);
  if (column_ == 0) part(PartAt::kSigns);
}

void WordTable::part(PartAt part_at) {
  if (!reader_.is_plain()) return;
  reader_.part_at = part_at;
  for (Row& row : rows_) row.cells = split_line(row.text, part_at);
}

/// Without a header, a top row is a title if it has text where the rows below have numbers. One
/// that has a heading, or is otherwise unlike them, may be data too; so may a row above a header,
/// and a header that reads like a list.
void WordTable::take_titles() {
  const auto refuse_if_word = [&](const Row& row, std::string_view entry) {
    if (!is_single_word(entry) ||
        (!own_ && !rows_.empty() && style_of(entry) != style_of(rows_.back()[column_])))
      return;
    throw refusal(
        "unclear_header", row,
        "it is not clear whether " + quote(row.text) + " is a heading or belongs to the list",
        kColumnCure);
  };
  const Row& header = reader_.header();
  if (!options_.column) {
    for (const Row& row : titles_) refuse_if_word(row, row[row.cells.size() > 1 ? column_ : 0]);
    if (header.line > 0 && all_in(rows_, is_all_words) && is_all_words(header) &&
        (header.text.find(", ") != std::string::npos ||
         (rows_.empty() && (own_ || header.cells.size() > 2)) || runs_on(rows_)))
      refuse_if_word(header, header[column_]);
  }
  while (header.line == 0 && !reader_.is_json() && rows_.size() > 1 && titles_.size() < kFew) {
    const Row& top = rows_[0];
    const Rows below = Rows(rows_).subspan(1);
    bool title = false;
    bool unlike = is_named(top[column_], kWordHeadings) || (!runs_on(rows_) && runs_on(below));
    for (const std::size_t beside : {column_ - 1, column_ + 1}) {
      const auto lacks = [&](auto test) {
        return !test(top[beside]) && nearly_all_in(below, in_column(beside, test));
      };
      title = title || (lacks(is_number) && has_letter(top[beside]) &&
                        !is_named(top[beside], "n/a #n/a na nan null"));
      unlike = unlike || (!own_ && below.size() > 1 &&
                          (lacks(is_number) || lacks(is_phrase) || lacks(is_empty)));
    }
    // To name the column is to say that a row with a word in it is data.
    if (!title && (!unlike || (options_.column && is_single_word(top[column_])))) return;
    if (!title || own_) refuse_if_word(top, top[column_]);
    titles_.push_back(top);
    rows_.erase(rows_.begin());
  }
}

void WordTable::settle_rivals() {
  if (rows_.empty()) return;
  const Row& top = rows_[0];
  if (!own_ && count_in(rows_, has_affix_flags) * (is_number(top.text) ? 100 : 4) >= rows_.size()) {
    throw refusal(
        "hunspell", *std::find_if(rows_.begin(), rows_.end(), has_affix_flags),
        "it is a Hunspell dictionary, which holds only stems, so most words would be lost",
        "expand it with Hunspell's unmunch, or give a plain word list");
  }
  const bool headless = reader_.header().cells.empty();
  const bool spaced = reader_.is_plain() && reader_.part_at == PartAt::kSpaces;
  const bool one_list =
      rows_.size() == 1 &&
      (top.cells.size() > 10 * kFew ||
       (spaced ? lists_words(top)
               : most_in(top.cells, is_single_word) && !(reader_.is_plain() && has_note(top))));
  every_cell_ = headless && (one_list || runs_on(rows_));
  bool unclear = false;
  if (!reader_.is_plain()) {
    unclear = has_rival(rows_, column_) ||
              (own_ && width_of(rows_) > 1 && all_in(rows_, is_all_words)) ||
              any_in(rows_, [](const Row& row) { return row.text.ends_with(": false"); });
    every_cell_ |= own_ && headless && unclear && width_of(rows_) > 2 &&
                   rows_.back().cells.size() != top.cells.size();
  } else if (!spaced) {
    unclear = !own_ && !nearly_all_in(rows_, [&](const Row& row) { return !is_comma_list(row); });
  } else if (!every_cell_) {
    unclear = has_rival(rows_, column_) &&
              (rows_.size() == 1 || 2 * count_in(rows_, lists_words) >
                                        count_in(rows_, in_column(column_ + 1, has_letter)));
    if (own_ && std::exchange(unclear, false)) {
      part(PartAt::kSigns);  // so they are phrases
      column_ = 0;
    }
  }
  const auto has_phrase = in_column(column_, is_phrase);
  few_phrases_ = own_ && !reader_.is_json() && count_in(rows_, has_phrase) < kFew;
  if (!every_cell_ && (unclear || (few_phrases_ && most_in(rows_, has_phrase))))
    throw refusal("unclear_column", top,
                  "it is not clear which of a row's words belong to the list", kColumnCure);
}

/// A column before the words that counts the rows is no rating.
void WordTable::choose_rating() {
  rating_ = Headings{"rating score count frequency freq"}.find_in(reader_.header().cells);
  if (rating_) return;
  for (std::size_t cell = 0; cell < width_of(rows_); ++cell) {
    const bool counts_rows =
        cell < column_ &&
        number_in(rows_.back()[cell]) == number_in(rows_[0][cell]).value_or(0) + rows_.size() - 1;
    if (!most_in(rows_, in_column(cell, is_number)) || counts_rows ||
        is_named(reader_.header()[cell], "id rank"))
      continue;
    if (rating_) {
      throw refusal("unclear_rating", rows_[0], "it is not clear which number is the rating",
                    "name the columns in a first row, with 'word' and 'rating' among them");
    }
    rating_ = cell;
  }
  if (!rating_)
    throw refusal("no_ratings", rows_[0], "it has no ratings",
                  "leave out --min-rating, or give this list with --allow-file");
}

bool WordTable::is_comma_list(const Row& row) const {
  return reader_.is_plain() && reader_.part_at != PartAt::kSpaces && !options_.column &&
         row.cells.size() > 1 && row.text.find_first_of(",;") != std::string::npos &&
         lists_words(row);
}

void WordTable::read_row(const Row& row, const EntryVisitor& visit) const {
  const auto refuse = [&] {
    throw refusal("unclear_row", row,
                  "it is not clear which words " + quote(row.text) + " stands for",
                  "put quotes round each cell that holds the separator");
  };
  const auto add = [&](std::string_view entry) {
    if (few_phrases_ && may_hide_word(entry)) refuse();
    visit(entry, row.line, std::nullopt);
  };
  // A plain line that lacks the usual number starts with its word.
  const std::string_view cell =
      row[reader_.is_plain() && row.cells.size() == 1 && !options_.column ? 0 : column_];
  const Row& header = reader_.header();
  if (column_ > 0 && header.line > 0 && !reader_.is_plain() && !row[header.cells.size()].empty())
    refuse();
  if (rating_ && number_in(row[*rating_]) < options_.min_rating)
    return visit(cell, row.line, LeftOut::kLowRating);
  const bool own_list =
      own_ && reader_.is_plain() && reader_.part_at == PartAt::kSigns && !has_note(row);
  if (every_cell_ || own_list) {
    for (const std::string& each : row.cells) {
      if (!each.empty()) each_entry(each, add);
    }
  } else if (is_comma_list(row)) {
    own_ ? refuse() : visit(row.text, row.line, LeftOut::kPhrase);
  } else {
    each_entry(cell, add);
  }
}

Preview WordTable::preview() const {
  Preview preview{
      {}, !reader_.header().cells.empty(), every_cell_ ? std::nullopt : std::optional(column_)};
  for (const Rows some : {Rows(&reader_.header(), preview.has_header ? 1 : 0), Rows(rows_)}) {
    for (const Row& row : some.first(std::min(some.size(), kFew / 2)))
      preview.rows.emplace_back(row.cells.begin(),
                                row.cells.begin() + std::min(row.cells.size(), 5 * kFew));
  }
  return preview;
}

InputError WordTable::refusal(const char* code, const Row& row, const std::string& cause,
                              const std::string& cure) const {
  std::string start = reader_.header().line > 0 ? quote(reader_.header().text) : "";
  for (const Row& shown : Rows(rows_).first(std::min<std::size_t>(rows_.size(), 3)))
    start += (start.empty() ? "" : ", ") + quote(shown.text);
  return {code,
          reader_.place(row.line),
          cause + " (it starts " + start + ")",
          own_ ? "write one word a line, and put # before any heading, note or phrase" : cure,
          {row.text, 0, preview().rows}};
}

}  // namespace cubes
