#include "common/input/word_layout.h"

#include <unordered_set>

namespace cubes {
namespace {

constexpr const char* kWordHeadings =
    "word words headword lemma term entry token spelling answer wort mot palabra";
constexpr const char* kColumnCure =
    "give --column the heading or the number of the words' column, or --column all for every word";

/// `--column` gives a heading, unless it is a number that a column may have.
std::optional<std::size_t> column_number(const ListOptions& options) {
  const std::size_t number = whole_number_in(options.column.value_or("")).value_or(0);
  return number >= 1 && number <= kMostColumns ? std::optional(number - 1) : std::nullopt;
}

bool is_word(std::string_view cell) {
  return is_plain_word(without_marks(cell.substr(0, cell.find('\n'))));
}
bool is_all_words(const Row& row) { return all_in(row.cells, is_word); }
bool is_empty(std::string_view cell) { return cell.empty(); }

std::size_t width_of(Rows rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::clamp(row.cells.size(), width, kMostColumns);
  return width;
}

/// Whether another column has more than half as many different words.
bool has_rival(Rows rows, std::size_t column) {
  std::vector<std::unordered_set<std::string_view>> words(std::max(width_of(rows), column + 1));
  for (const Row& row : rows) {
    for (std::size_t cell = 0; cell < std::min(row.cells.size(), words.size()); ++cell) {
      each_entry(row[cell], [&](std::string_view entry) {
        if (is_word(entry) && !is_named(entry, "true false")) words[cell].insert(entry);
      });
    }
  }
  return count_in(words, [&](const auto& other) {
           return 2 * other.size() > words[column].size();
         }) > (words[column].empty() ? 0 : 1);
}

/// Whether a row is several words, not a word and its definition as in "AX tool" or "ax a tool".
bool lists_words(const Row& row) {
  Cells texts = row.cells;
  std::erase_if(texts, std::not_fn(has_letter));
  const auto fits = [&](const std::string& text) {
    return is_word(text) && (style_of(texts[0]) != kUpper || style_of(text) == kUpper);
  };
  const bool defined =
      texts.size() > 2 && is_definition(texts[1] + " ") && !absl::c_is_sorted(texts);
  return texts.size() > 1 && nearly_all_in(texts, fits) && !defined;
}

/// Whether the rows are one sorted list that runs on from each to the next, and not by chance.
bool is_sorted_list(Rows rows) {
  std::vector<std::string_view> words;
  for (const Row& row : rows) words.insert(words.end(), row.cells.begin(), row.cells.end());
  return words.size() >= std::max<std::size_t>(width_of(rows) > 2 ? 8 : 20, rows.size() * 3 / 2) &&
         absl::c_is_sorted(words);
}

struct LayoutFinder {
  RowReader& reader;
  std::vector<Row>& sample;
  ListOptions options;
  bool own;
  WordLayout layout{};
  const Row& header = reader.header();

  /// The sample below its titles.
  Rows rows() const { return Rows(sample).subspan(layout.titles); }

  [[noreturn]] void refuse(const char* code, const Row& row, const std::string& cause,
                           const std::string& cure) const {
    std::string start = header.line > 0 ? quote(header.text) : "";
    for (std::size_t i = 0; i < std::min<std::size_t>(sample.size(), 3); ++i)
      start += (start.empty() ? "" : ", ") + quote(sample[i].text);
    throw InputError(code, reader.place(row.line), cause + " (it starts " + start + ")",
                     own ? kOwnWordsCure : cure, {row.text});
  }

  void part(PartAt part_at) {
    if (!reader.is_plain()) return;
    reader.part_at = part_at;
    for (Row& row : sample) row.cells = split_line(row.text, part_at);
  }

  std::optional<std::size_t> named_column() {
    const std::size_t width = std::max(width_of(sample), header.cells.size());
    const bool is_table = is_wide(header) || (sample.size() > 1 && most_in(sample, is_wide) &&
                                              !is_sorted_list(sample));
    if (width == 0 || (options.one_of_several && !is_table)) options.column.reset();
    const auto column = column_number(options) ? column_number(options) : reader.headed_column();
    if (!options.column || (column && *column < width)) return column;
    refuse("no_such_column", sample.empty() ? header : sample[0],
           "it has no column " + quote(*options.column),
           "give --column a heading, or a number from 1 to " + std::to_string(width));
  }

  /// Half its cells are words; in CSV and JSON, which may list mostly phrases, one is enough.
  bool holds_words(std::size_t column) const {
    const std::size_t words = count_in(sample, in_column(column, is_word));
    return 2 * words >= sample.size() ||
           (words > 0 && !reader.is_plain() && most_in(sample, in_column(column, has_letter)));
  }

  /// The named column, or else the first that holds words. Plain lines are parted no more than it
  /// takes to give such a column.
  std::size_t find_column() {
    const std::optional<std::size_t> named = named_column();
    layout.named = named.has_value();
    for (const PartAt part_at : {PartAt::kSigns, PartAt::kNumbers, PartAt::kSpaces}) {
      part(part_at);
      if (part_at != PartAt::kSigns && !most_in(sample, is_wide)) continue;
      for (std::size_t column = 0, width = width_of(sample); column < width; ++column) {
        if (column == named.value_or(column) && holds_words(column)) return column;
      }
    }
    if (named.value_or(0) == 0) part(PartAt::kSigns);
    return named.value_or(0);
  }

  /// A row that may be a heading or data is dropped only if it would add no word.
  void refuse_if_word(const Row& row) const {
    const std::string_view entry = row[is_wide(row) ? layout.column : 0];
    if (is_word(entry) &&
        (own || sample.empty() || style_of(entry) == style_of(sample.back()[layout.column])))
      refuse("unclear_header", row,
             "it is not clear whether " + quote(row.text) + " is a heading or belongs to the list",
             kColumnCure);
  }

  /// A row above the header may be data, and so may a header of words among lists of words.
  void check_header() const {
    for (const Row& title : reader.titles()) refuse_if_word(title);
    const bool alone = sample.empty() && (own || header.cells.size() > 2);
    if (is_all_words(header) && all_in(sample, is_all_words) &&
        (alone || header.text.find(", ") != std::string::npos || is_sorted_list(sample)))
      refuse_if_word(header);
  }

  /// Without a header, text above numbers is a title. A heading may be one, and so may a row that
  /// is otherwise unlike those below it.
  bool starts_with_title() const {
    const Row& top = rows()[0];
    const Rows below = rows().subspan(1);
    bool unlike = is_named(top[layout.column], kWordHeadings) ||
                  (is_sorted_list(below) && !is_sorted_list(rows()));
    for (const std::size_t beside : {layout.column - 1, layout.column + 1}) {
      const auto lacks = [&](auto test) {
        return !test(top[beside]) && nearly_all_in(below, in_column(beside, test));
      };
      const bool heads_numbers = lacks(is_number) && has_letter(top[beside]) &&
                                 !is_named(top[beside], "n/a #n/a na nan null");
      if (heads_numbers && !own) return true;
      unlike |= heads_numbers || (!own && below.size() > 1 &&
                                  (lacks(is_number) || lacks(is_phrase) || lacks(is_empty)));
    }
    // To give --column is to say that a row with a word there is data.
    if (!unlike || (options.column && is_word(top[layout.column]))) return false;
    refuse_if_word(top);
    return true;
  }

  /// Whether the words may just as well stand in other cells.
  bool has_other_words() const {
    const Rows all = rows();
    if (reader.is_plain() && all.size() > 1 && reader.part_at != PartAt::kSpaces)
      return !own && !nearly_all_in(all, std::not_fn(is_comma_list));
    if (reader.is_plain() && all.size() > 1)
      return has_rival(all, layout.column) &&
             2 * count_in(all, lists_words) >
                 count_in(all, in_column(layout.column + 1, has_letter));
    return has_rival(all, layout.column) ||
           (own && is_wide(all[0]) && !has_note(all[0]) && all_in(all, is_all_words)) ||
           any_in(all, [](const Row& row) { return row.text.ends_with(": false"); });
  }

  /// Only one column may hold words, unless the rows are one list or, of own words, phrases.
  void check_other_cells() {
    const Rows all = rows();
    const bool uneven = width_of(all) > 2 && all.back().cells.size() != all[0].cells.size();
    const bool one_row =
        all.size() == 1 && lists_words(all[0]) && !(reader.is_plain() && has_note(all[0]));
    layout.every_cell = header.cells.empty() &&
                        (one_row || is_sorted_list(all) ||
                         (own && uneven && !reader.is_plain() && all_in(all, is_all_words)));
    if (layout.every_cell || !has_other_words()) return;
    if (!own || !reader.is_plain() || all.size() == 1)
      refuse("unclear_column", all[0], "it is not clear which of a row's words belong to the list",
             kColumnCure);
    part(PartAt::kSigns);
    layout.column = 0;
  }

  std::size_t find_rating() const {
    if (const auto headed = Headings{"rating score count frequency freq"}.find_in(header.cells))
      return *headed;
    std::vector<std::size_t> numbers;
    for (std::size_t cell = 0, width = width_of(rows()); cell < width; ++cell) {
      const bool counts_rows =
          cell < layout.column && number_in(sample.back()[cell]) ==
                                      number_in(rows()[0][cell]).value_or(0) + rows().size() - 1;
      if (most_in(rows(), in_column(cell, is_number)) && !counts_rows &&
          !is_named(header[cell], "id rank"))
        numbers.push_back(cell);
    }
    if (numbers.size() == 1) return numbers[0];
    if (numbers.empty())
      refuse("no_ratings", sample[0], "it has no ratings",
             "leave out --min-rating, or give this list with --allow-file");
    refuse("unclear_rating", sample[0], "it is not clear which number is the rating",
           "name the columns in a first row, with 'word' and 'rating' among them");
  }
};

}  // namespace

Headings word_headings(const ListOptions& options) {
  if (options.column == "all") return {};
  return {kWordHeadings, column_number(options) ? std::nullopt : options.column};
}

WordLayout find_layout(RowReader& reader, std::vector<Row>& rows, ListOptions options, bool own) {
  constexpr std::size_t kMostTitles = 10;
  LayoutFinder finder{reader, rows, std::move(options), own};
  WordLayout& layout = finder.layout;
  layout.every_cell = finder.options.column == "all";
  if (!layout.every_cell) {
    layout.column = finder.find_column();
    if (reader.header().line > 0 && !finder.options.column) finder.check_header();
    const bool may_have_titles = reader.header().line == 0 && !reader.is_json();
    while (may_have_titles && layout.titles + 1 < std::min(rows.size(), kMostTitles) &&
           finder.starts_with_title())
      ++layout.titles;
    if (!layout.named && !rows.empty()) finder.check_other_cells();
  }
  if (finder.options.min_rating && !rows.empty()) layout.rating = finder.find_rating();
  return layout;
}

bool is_comma_list(const Row& row) {
  return is_wide(row) && row.text.find_first_of(",;") != std::string::npos && lists_words(row);
}

std::vector<Cells> top_cells(const RowReader& reader, Rows rows) {
  constexpr std::size_t kRows = 5;
  constexpr std::size_t kCells = 50;
  std::vector<Cells> top;
  if (!reader.header().cells.empty()) top.push_back(reader.header().cells);
  for (const Row& row : rows.first(std::min(rows.size(), kRows))) top.push_back(row.cells);
  for (Cells& cells : top) cells.resize(std::min(cells.size(), kCells));
  return top;
}

}  // namespace cubes
