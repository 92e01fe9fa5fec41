#include "common/text/table.h"

#include <tuple>

#include "common/text/json_rows.h"

namespace cubes {
namespace {

bool names_file(std::string_view word) {
  return is_named(word, "words list bans banned allowed rules dice cubes set values scores rolls");
}

/// What the rows of data have in common, and a title has not.
auto shape_of(const Row& row) {
  const std::vector<Field>& fields = row.fields;
  const Field& second = fields[fields.size() > 1 ? 1 : 0];
  return std::tuple(style_of(fields[0].text), row.is_alone(0), is_number(second.text),
                    fields[0].labels || second.labels,
                    row.count(is_single) > 1 && is_single(fields.back().text),
                    fields.size() < 5 && names_file(fields.back().text));
}

/// The size of the row's last word, or else how many single letters it has: that of a die.
std::size_t size_of(const Row& row) {
  return is_wordlike(row.fields.back().text) ? length_of({&row.fields.back(), 1})
                                             : row.count(is_single);
}

/// Whether words in a row are as long as the data, or a lone one is written like the data.
bool may_be_data(const Row& row, std::span<const Row> below) {
  const Row& last = below.back();
  const std::size_t size = size_of(last);
  if (length_of(row.fields) == size || length_of({row.fields.data(), 1}) == size) return true;
  return row.fields.size() == 1 && last.fields.size() == 1 &&
         (!is_capitalised(row.fields[0].text) || is_capitalised(last.fields[0].text) ||
          size_of(below[below.size() > 1 ? below.size() - 2 : 0]) != size);
}

}  // namespace

std::vector<Row> Table::take(std::size_t most) {
  const int titles = std::exchange(titles_left_, 0);
  std::vector<Row> rows;
  for (Row row; rows.size() < most + titles && next(row);) rows.push_back(std::move(row));
  titles_left_ = titles;
  while (rows.size() > 1 && drop_title(rows[0], std::span(rows).subspan(1)))
    rows.erase(rows.begin());
  titles_left_ = 0;
  return rows;
}

bool Table::next(Row& row) {
  while (!ready(nullptr)) read_line();
  if (rows_.empty()) return false;
  row = std::move(rows_.front());
  rows_.pop_front();
  return true;
}

bool Table::ready(const std::function<bool()>& can_read) {
  while (true) {
    if (rows_.size() > open_rows_) {
      if (!drop_title(rows_.front(), {})) return true;
      rows_.pop_front();
    } else if (!ended_ && can_read && lines_.ready(can_read)) {
      read_line();
    } else {
      return ended_;
    }
  }
}

/// A quoted cell may hold line breaks, if the next quote ends it. Otherwise its quote is a stray.
void Table::read_line() {
  const auto line = lines_.next();
  ended_ = !line;
  Row row{{}, lines_.place().line};
  const bool opens_cell = line && split_line(*line, row);
  if (!row.fields.empty() && !std::exchange(started_, true) && opens_json(*line)) {
    rows_ = read_json_rows(*line, lines_);
    is_json_ = ended_ = true;
    return;
  }
  constexpr std::size_t kMostLinesInCell = 50;
  const auto open_row = rows_.end() - open_rows_;
  if (open_rows_ > 0 && line && row.line <= open_row->line + kMostLinesInCell) {
    open_text_.append(" ").append(*line);
    std::size_t quote = line->find('"');
    while (quote < line->size() && line->substr(quote).starts_with("\"\""))
      quote = line->find('"', quote + 2);
    if (quote == std::string_view::npos) {
      open_rows_ += row.fields.empty() ? 0 : 1;
      if (!row.fields.empty()) rows_.push_back(row);
      return;
    }
    if (quote + 1 == line->size() || (*line)[quote + 1] == open_row->separator) {
      rows_.erase(open_row + 1, rows_.end());
      open_rows_ = split_line(open_text_, rows_.back()) ? 1 : 0;
      if (rows_.back().fields.empty()) rows_.pop_back();
      return;
    }
  }
  open_rows_ = opens_cell ? 1 : 0;
  if (opens_cell) open_text_ = *line;
  if (!row.fields.empty()) rows_.push_back(std::move(row));
}

/// JSON has no titles, and none stands below a header that has separators.
bool Table::drop_title(const Row& row, std::span<const Row> below) {
  if (titles_left_ == 0) return false;
  const bool is_open = !is_json_ && header_.separator == ' ';
  const std::size_t least = is_open ? 1 : std::max<std::size_t>(2, headings_in(header_));
  const bool is_header = row.keys || (!is_json_ && headings_in(row) >= least);
  const bool dropped = is_header || (is_open && is_title(row, below));
  titles_left_ = dropped ? titles_left_ - 1 : 0;
  if (!dropped) return false;
  if (!row.keys) on_title_(row);
  last_title_ = row;
  if (!is_json_ && !row.has_cells()) last_title_.cut_at_spaces();
  if (is_header) header_ = last_title_;
  return true;
}

/// None, unless it is a header: no cell is a number, and one is a heading or two begin with one.
/// Where only spaces part the fields, most must be headings.
std::size_t Table::headings_in(const Row& row) const {
  std::size_t headings = 0;
  bool whole_cell = false;
  for (std::size_t i = 0; i < row.fields.size(); ++i) {
    const Field& field = row.fields[i];
    if (is_number(field.text) && (row.is_alone(i) || !row.has_cells())) return 0;
    if (!is_named(field.text, kind_.headings) || (field.joined && row.has_cells())) continue;
    ++headings;
    whole_cell = whole_cell || row.is_alone(i);
  }
  if (!row.has_cells()) return headings > 1 && 2 * headings > row.fields.size() ? headings : 0;
  return headings > 1 || (whole_cell && !row.fields[0].labels) ? headings : 0;
}

/// It looks like one of the kinds of `Titles`, and most rows below it have another shape.
bool Table::is_title(const Row& row, std::span<const Row> below) const {
  const Field& first = row.fields[0];
  const std::size_t size = row.fields.size();
  if (!row.any(is_wordlike)) return false;
  if (first.text.starts_with('[') || (size == 1 && is_named(first.text, kind_.names))) return true;
  const bool capital = is_capitalised(first.text);
  if (size == 1 && capital && is_named(first.text, kind_.headings) && below.empty()) return true;
  const bool phrase = size > 1 && row.fields[1].joined;
  const bool above_header = any_in(below.first(std::min<std::size_t>(below.size(), 5)),
                                   [&](const Row& other) { return headings_in(other) > 0; });
  const auto is_link = [](std::string_view text) {
    return is_named(text, "for by from") || !has_letter(text);
  };
  bool looks = (capital && above_header) ||
               (first.labels && is_named(first.text, "title author version date source license")) ||
               (phrase && (capital ? row.any(names_file) || (size > 2 && row.any(is_link))
                                   : size < 5 && names_file(row.fields.back().text)));
  if (kind_.titles >= Titles::kSentences && row.count(has_letter) > 1) {
    const auto has_figure = [&](const Row& other) {
      return other.any(is_number) && (row.has_cells() ? row.is_alone(0) && !has_definition(other)
                                                      : other.fields.size() == size);
    };
    if (row.all(is_wordlike) && most_in(below, has_figure)) return true;
    const bool aside = row.any([](std::string_view text) { return text.starts_with('('); });
    looks = looks || (capital && first.labels) || (phrase && (capital || aside));
  }
  if (kind_.titles == Titles::kAnyWords && !below.empty()) {
    const bool words = row.all(is_plain_word) && !may_be_data(row, below);
    if (size == 1) return words;
    looks = looks || words || (capital && phrase && !is_single(first.text));
  }
  return looks &&
         !most_in(below, [&](const Row& other) { return shape_of(other) == shape_of(row); });
}

std::optional<int> Table::column(std::string_view names) const {
  std::optional<int> found;
  std::size_t best = std::string_view::npos;
  for (std::size_t i = 0; i < header_.fields.size(); ++i) {
    const Field& field = header_.fields[i];
    if (!is_named(field.text, names)) continue;
    const std::size_t rank =
        names.find(lower_case(field.text)) + (header_.is_alone(i) ? 0 : names.size());
    if (rank < best) found = field.cell;
    best = std::min(best, rank);
  }
  return found;
}

void Table::check_encoding(const Alphabet& alphabet) const {
  for (const Glyph& glyph : alphabet.glyphs) {
    const char32_t letter = characters_of(glyph.lower)[0];
    if (lines_.first_latin1_line() == 0 || letter <= 0xFF || letter == U'œ') continue;
    throw InputError(place(lines_.first_latin1_line()),
                     "the line is not UTF-8, and cannot be Latin-1, which has no " + glyph.lower,
                     "convert the file to UTF-8, for instance with iconv");
  }
}

}  // namespace cubes
