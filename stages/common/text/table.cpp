#include "common/text/table.h"

#include <algorithm>
#include <utility>

#include "common/text/json_rows.h"
#include "common/text/unicode.h"

namespace cubes {

bool TableReader::next(Row& row) {
  while (next_line(row)) {
    if (!row.fields.empty()) return true;
  }
  return false;
}

bool TableReader::next_line(Row& row) {
  if (is_json_) {
    if (rows_given_ == json_rows_.size()) return false;
    row = json_rows_[rows_given_++];
    return true;
  }
  const auto line = lines_.next();
  if (!line) return false;
  row.line = place().line;
  bool cell_is_open = split_line(*line, row) && whole_;
  if (rows_given_ == 0 && !row.fields.empty() && opens_json(*line)) {
    json_rows_ = read_json_rows(*line, lines_);
    is_json_ = true;
    return next_line(row);
  }
  // A spreadsheet's cell may hold line breaks. The next quote must then end it.
  for (std::string text(cell_is_open ? *line : ""); cell_is_open;
       cell_is_open = split_line(text, row)) {
    const auto more = lines_.next();
    const std::string_view rest = more ? more->substr(std::min(more->find('"'), more->size())) : "";
    if (!more || place().line > row.line + 50 ||
        (rest.size() > 1 && rest[1] != row.separator && rest[1] != '"')) {
      throw InputError({place().source, row.line}, "a quote opens a cell, and none closes it",
                       "remove the quote");
    }
    text.append(" ").append(*more);
  }
  if (!row.fields.empty()) ++rows_given_;
  return true;
}

std::vector<Row> TableReader::take(std::size_t most) {
  std::vector<Row> rows;
  for (Row row; rows.size() < most && next(row);) rows.push_back(row);
  return rows;
}

void TableReader::check_encoding(const Alphabet& alphabet) const {
  if (!read_as_latin1()) return;
  for (const Glyph& glyph : alphabet.glyphs) {
    const char32_t letter = characters_of(glyph.lower)[0];
    if (letter <= 0xFF || letter == U'œ') continue;
    throw InputError({place().source, lines_.first_latin1_line()},
                     "the line is not UTF-8, and cannot be Latin-1, which has no " + glyph.lower,
                     "convert the file to UTF-8, for instance with iconv");
  }
}

bool TableHead::takes(const Row& row) {
  if (rows_left_ == 0) return false;
  const bool is_text = !table_.is_json();
  const bool is_header =
      row.keys || (is_text && names_columns(row) && (!header_ || !is_data_(row)));
  const auto is_word = [](const Field& field) { return is_wordlike(field.text); };
  const bool may_be_title = is_text && (!header_ || header_->separator == ' ');
  const bool taken = is_header || (may_be_title && row.any(is_word) && !is_data_(row));
  rows_left_ = taken ? rows_left_ - 1 : 0;
  if (!taken) return false;
  last_row_ = row;
  if (is_text && !row.has_cells()) last_row_->cut_at_spaces();
  if (is_header) header_ = last_row_;
  return true;
}

/// No cell is a number, and one is a heading or two begin with one. Where only spaces part the
/// fields, most must be headings.
bool TableHead::names_columns(const Row& row) const {
  std::size_t headings = 0;
  bool whole_cell = false;
  for (std::size_t i = 0; i < row.fields.size(); ++i) {
    const Field& field = row.fields[i];
    if (is_number(field.text) && (row.is_alone(i) || !row.has_cells())) return false;
    if (!is_named(field.text, headings_) || (field.joined && row.has_cells())) continue;
    ++headings;
    whole_cell = whole_cell || row.is_alone(i);
  }
  if (!row.has_cells()) return headings > 1 && 2 * headings > row.fields.size();
  return headings > 1 || (whole_cell && row.separator != ':' && row.separator != '=');
}

std::optional<int> TableHead::column(std::string_view names) const {
  std::optional<int> found;
  std::size_t best = std::string_view::npos;
  for (std::size_t i = 0; header_ && i < header_->fields.size(); ++i) {
    const Field& field = header_->fields[i];
    if (!is_named(field.text, names)) continue;
    const std::size_t rank =
        names.find(lower_case(field.text)) + (header_->is_alone(i) ? 0 : names.size());
    if (rank < best) found = field.cell;
    best = std::min(best, rank);
  }
  return found;
}

}  // namespace cubes
