#include "common/text/fields.h"

#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace cubes {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_separator(char32_t c) { return is_among(c, U"\t,;:=|"); }
bool is_double_quote(char32_t c) { return is_among(c, U"\"“”„«»"); }

/// Takes the characters up to a space, a quote or a separator. A time such as 12:30 stays whole,
/// and so does 1,5 unless `commas_cut`.
std::string_view take_field(std::string_view& text, bool commas_cut) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty(); size = text.size() - rest.size()) {
    const char32_t c = take_character(rest);
    if (c >= 'A' && c <= 'z') continue;  // the usual case, first
    const bool in_number =
        size > 0 && is_digit(text[size - 1]) && !rest.empty() && is_digit(rest[0]);
    if (in_number && (c == ':' || (c == ',' && !commas_cut))) continue;
    if (is_separator(c) || is_double_quote(c) || is_space(c)) break;
  }
  const std::string_view field = text.substr(0, size);
  text.remove_prefix(size);
  return field;
}

/// Only a pair is dropped: one alone is an apostrophe, as in 'tis.
std::string_view without_single_quotes(std::string_view field) {
  for (const auto& [open, close] :
       {std::pair<std::string_view, std::string_view>{"'", "'"}, {"‘", "’"}, {"`", "`"}}) {
    if (field.size() > 2 * open.size() && field.starts_with(open) && field.ends_with(close))
      return field.substr(open.size(), field.size() - 2 * open.size());
  }
  return field;
}

/// Neither a spreadsheet's error nor the number in "Die #1" does.
bool opens_comment(std::string_view field, bool first) {
  if (!field.starts_with('#')) return field.starts_with("//");
  return !is_named(field, "#n/a #ref! #value! #div/0! #name? #num!") &&
         (first || !is_number(field.substr(1)));
}

bool is_decoration(std::string_view line) {
  return line.starts_with("```") || (line.starts_with("sep=") && line.size() == 5) ||
         (line.find_first_not_of("-=+|:,; \t") == kNowhere && line.find("--") != kNowhere);
}

}  // namespace

std::string old_cell(std::string_view text) {
  std::string cell;
  for (char gap = ' '; !text.empty();) {
    if (const std::string_view field = take_field(text, false); !field.empty()) {
      if (!cell.empty()) cell += gap;
      cell += without_single_quotes(field);
      gap = ' ';
    } else if (!is_space(take_character(text))) {
      gap = ';';
    }
  }
  return cell;
}

Fields fields_of(std::string_view cell, std::string_view between) {
  Fields fields;
  for (std::size_t start = 0; start < cell.size(); start += fields.back().size() + 1)
    fields.emplace_back(cell.substr(start, cell.find_first_of(between, start) - start));
  return fields;
}

void Row::add(std::size_t cell, std::string_view text) {
  std::string made = old_cell(text);
  if (made.empty()) return;
  for (std::string& field : fields_of(made)) fields.push_back(std::move(field));
  cells.resize(cell);
  cells.push_back(std::move(made));
}

std::string Row::text() const {
  std::string text;
  for (const std::string& cell : cells) text += cell + separator;
  return text.substr(0, text.size() - 1);
}

bool Row::lists_words() const {
  return fields.size() > 1 && all(has_letter) && !any_in(cells, has_phrase);
}

bool split_line(std::string_view line, Row& row) {
  row = {row.line};
  if (is_decoration(line)) return false;
  if (line.starts_with('|')) line.remove_prefix(1);  // the edge of a Markdown table
  if (line.find_first_not_of(" \t", line.find('\t', line.find_first_not_of(" \t"))) != kNowhere)
    row.separator = '\t';
  std::size_t cell = 0;
  const char* start = line.data();  // of that cell
  const char* end = start;          // of its last field, or its start
  bool quoted = false;
  for (bool first = true; !line.empty();) {
    // In "the 1,200" the comma is no separator.
    const std::string_view field =
        take_field(line, row.separator == ',' || (row.separator == ' ' && first));
    if (!field.empty()) {
      if ((std::exchange(first, false) || !quoted) && opens_comment(field, end == start)) break;
      end = line.data();
    } else if (const char32_t c = take_character(line); is_double_quote(c)) {
      quoted = !quoted;
    } else if (!quoted && is_separator(c)) {
      row.labelled |= cell == 0 && is_among(c, U":=");
      if (row.separator == ' ' && c != '\t') row.separator = static_cast<char>(c);
      if (c != '\t' && c != static_cast<char32_t>(row.separator)) continue;
      row.sentence |= cell == 0 && c == ',' && line.starts_with(' ');
      row.add(cell++, std::string_view(start, end - start));
      start = end = line.data();
    }
  }
  row.add(cell, std::string_view(start, end - start));
  return quoted && start[start[0] == ' ' ? 1 : 0] == '"';
}

std::size_t length_of_all(const Fields& fields) {
  return std::transform_reduce(fields.begin(), fields.end(), std::size_t{0}, std::plus(),
                               length_of);
}

}  // namespace cubes
