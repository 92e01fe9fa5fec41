#include "common/text/fields.h"

#include <cmath>
#include <cstdlib>

namespace cubes {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_separator(char32_t c) {
  return c == '\t' || c == ',' || c == ';' || c == ':' || c == '=' || c == '|';
}

bool is_double_quote(char32_t c) {
  return c == '"' || c == U'“' || c == U'”' || c == U'„' || c == U'«' || c == U'»';
}

/// Takes the characters up to a space, a quote or a separator. A time such as 12:30 stays whole,
/// and so does 1,5 where the comma cannot part cells.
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
    if (field.size() > 2 * open.size() && field.starts_with(open) && field.ends_with(close)) {
      return field.substr(open.size(), field.size() - 2 * open.size());
    }
  }
  return field;
}

/// Neither a spreadsheet's error nor the number in "Die #1" does.
bool opens_comment(std::string_view field, bool first) {
  if (!field.starts_with('#')) return field.starts_with("//");
  return !is_named(field, "#n/a #ref! #value! #div/0! #name? #num!") &&
         (first || !is_number(field.substr(1)));
}

/// The first separator of a row without tabs becomes the one between its cells.
bool ends_cell(char32_t c, std::string_view rest, Row& row) {
  if (row.separator == ' ' && is_separator(c) && c != '\t') {
    row.separator = static_cast<char>(c);
    row.comma_space = c == ',' && rest.starts_with(' ');
  }
  return c != ' ' && c == static_cast<char32_t>(row.separator);
}

bool is_decoration(std::string_view line) {
  return line.starts_with("```") || (line.starts_with("sep=") && line.size() == 5) ||
         (line.find_first_not_of("-=+|:,; \t") == kNowhere && line.find("--") != kNowhere);
}

}  // namespace

std::string Row::text() const {
  std::string text;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i > 0) text += fields[i].cell == fields[i - 1].cell ? ' ' : separator;
    text += fields[i].text;
  }
  return text;
}

bool Row::is_alone(std::size_t i) const {
  return (i == 0 || fields[i - 1].cell != fields[i].cell) &&
         (i + 1 == fields.size() || fields[i + 1].cell != fields[i].cell);
}

std::string Row::cell(int number) const {
  std::string text;
  for (const Field& field : fields) {
    if (field.cell == number) text.append(text.empty() ? "" : " ").append(field.text);
  }
  return text;
}

void Row::cut_at_spaces() {
  int cell = 0;
  for (Field& field : fields) {
    field.cell = cell++;
    field.joined = false;
  }
}

std::size_t Row::count(bool (*test)(std::string_view)) const {
  return count_in(fields, [&](const Field& field) { return test(field.text); });
}

bool split_line(std::string_view line, Row& row) {
  row.fields.clear();
  if (is_decoration(line)) return false;
  if (line.starts_with('|')) line.remove_prefix(1);  // the edge of a Markdown table
  const std::size_t tab = line.find('\t', line.find_first_not_of(" \t"));
  row.separator = tab != kNowhere && line.find_first_not_of(" \t", tab) != kNowhere ? '\t' : ' ';
  row.comma_space = false;
  int cell = 0;
  bool quoted = false;
  bool opens_cell = false;
  bool joined = false;
  while (!line.empty()) {
    const bool commas_cut = !quoted && (row.separator == ' ' || row.separator == ',');
    if (const std::string_view field = take_field(line, commas_cut); !field.empty()) {
      if ((!quoted || row.fields.empty()) && opens_comment(field, row.fields.empty())) return false;
      row.fields.push_back({std::string(without_single_quotes(field)), cell, joined});
      joined = true;
      continue;
    }
    const char32_t c = take_character(line);
    if (is_double_quote(c)) quoted = !quoted;
    if (is_separator(c) || is_double_quote(c)) joined = false;

    if (!quoted && ends_cell(c, line, row)) ++cell;
    if (row.fields.empty()) continue;
    row.fields.back().labels |= c == ':' || c == '=';
    opens_cell |= c == '"' && row.fields.back().cell < cell;
  }
  return quoted && opens_cell;
}

void split_cell(std::string_view text, int cell, std::vector<Field>& fields) {
  for (bool joined = false; !text.empty();) {
    if (const std::string_view field = take_field(text, false); !field.empty()) {
      fields.push_back({std::string(field), cell, joined});
      joined = true;
    } else {
      take_character(text);
    }
  }
}

bool lists_words(const Row& row) {
  return row.fields.size() > 1 && row.all(has_letter) &&
         !any_in(row.fields, [](const Field& field) { return field.joined; });
}

bool has_definition(const Row& row) {
  return any_in(row.fields, [&](const Field& field) {
    return field.joined && field.cell > row.fields[0].cell;
  });
}

std::size_t length_of(std::span<const Field> fields) {
  std::size_t length = 0;
  for (const Field& field : fields)
    length += is_single(field.text) ? 1 : characters_of(field.text).size();
  return length;
}

bool is_number(std::string_view field) {
  const std::size_t digit = field.find_first_not_of("+-.(");
  return digit != kNowhere && is_digit(field[digit]) &&
         field.find_first_not_of("0123456789+-.,:()%eE") == kNowhere && field.back() != 'e' &&
         field.back() != 'E';
}

std::optional<double> number_in(std::string_view field) {
  if (!is_number(field)) return std::nullopt;
  std::string text(field.substr(0, field.find('%')));
  const std::size_t comma = text.rfind(',');
  const std::size_t group = std::min(text.find('.'), text.size()) - comma;
  if (comma != kNowhere && group == 4 && text[0] != '0') std::erase(text, ',');
  std::replace(text.begin(), text.end(), ',', '.');
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> whole_number_in(std::string_view field) {
  const auto value = number_in(field);
  if (!value || std::abs(*value) > 1e9 || *value != std::floor(*value) || field.ends_with(".000") ||
      field.ends_with(",000") || field.ends_with('%')) {
    return std::nullopt;
  }
  return static_cast<int>(*value);
}

bool has_letter(std::string_view field) {
  if (is_number(field)) return false;  // 1e-6
  while (!field.empty()) {
    if (is_letter(take_character(field))) return true;
  }
  return false;
}

bool is_wordlike(std::string_view field) {
  return has_letter(field) && characters_of(field).size() > 2;
}

bool is_capitalised(std::string_view field) {
  return case_of(take_character(field)) == LetterCase::kUpper && !field.empty() &&
         case_of(take_character(field)) == LetterCase::kLower;
}

bool is_single(std::string_view field) {
  return (characters_of(field).size() == 1 && !is_number(field)) || is_named(field, "blank");
}

bool is_named(std::string_view field, std::string_view names) {
  const auto same = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; };
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    if (std::equal(field.begin(), field.end(), name.begin(), name.end(), same)) return true;
    names.remove_prefix(std::min(names.size(), name.size() + 1));
  }
  return false;
}

}  // namespace cubes
