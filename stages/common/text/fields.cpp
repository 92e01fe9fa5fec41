#include "common/text/fields.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/text/unicode.h"

namespace cubes {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool is_separator(char32_t c) {
  return c == '\t' || c == ',' || c == ';' || c == ':' || c == '=' || c == '|';
}

bool is_double_quote(char32_t c) {
  return c == '"' || c == U'“' || c == U'”' || c == U'„' || c == U'«' || c == U'»';
}

bool ends_field(char32_t c) {
  if (c >= 'A' && c <= 'z') return false;  // the usual case, first
  return is_separator(c) || is_double_quote(c) || is_space(c);
}

/// Takes the characters up to the next that ends a field.
std::string_view take_field(std::string_view& text) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty() && !ends_field(take_character(rest));) {
    size = text.size() - rest.size();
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
  if (is_named(field, {"#n/a", "#ref!", "#value!", "#div/0!", "#name?", "#num!"})) return false;
  return field.starts_with("//") ||
         (field.starts_with('#') && (first || !is_number(field.substr(1))));
}

bool is_decoration(std::string_view line) {
  return line.starts_with("```") || (line.starts_with("sep=") && line.size() == 5) ||
         (line.find_first_not_of("-=+|:,; \t") == kNone && line.find("--") != kNone);
}

}  // namespace

std::string Row::text() const {
  std::string text;
  for (const Field& field : fields) text.append(text.empty() ? "" : " ").append(field.text);
  return text;
}

std::optional<int> Row::column(std::initializer_list<std::string_view> names) const {
  if (!keys && fields.front().cell == fields.back().cell) return std::nullopt;
  for (const Field& field : fields) {
    if (is_named(field.text, names)) return field.cell;
  }
  return std::nullopt;
}

bool split_line(std::string_view line, std::vector<Field>& fields) {
  fields.clear();
  if (is_decoration(line)) return false;
  int cell = 0;
  bool quoted = false;
  while (!line.empty()) {
    if (const std::string_view field = take_field(line); !field.empty()) {
      if (opens_comment(field, fields.empty())) return false;
      fields.push_back({without_single_quotes(field), cell});
      continue;
    }
    const char32_t c = take_character(line);
    if (is_double_quote(c)) quoted = !quoted;
    if (is_separator(c) && !quoted) ++cell;
    if ((c == ':' || c == '=') && !fields.empty()) fields.back().labels = true;
  }
  return quoted && cell > 0;
}

bool closes_quote(std::string_view line) {
  const std::size_t at = line.find('"');
  return at != kNone && (at + 1 == line.size() || is_separator(line[at + 1]));
}

void split_cell(std::string_view text, int cell, std::vector<Field>& fields) {
  while (!text.empty()) {
    if (const std::string_view field = take_field(text); !field.empty()) {
      fields.push_back({field, cell});
    } else {
      take_character(text);
    }
  }
}

bool is_number(std::string_view field) {
  const std::size_t digit = field.find_first_not_of("+-.(");
  return digit != kNone && field[digit] >= '0' && field[digit] <= '9' &&
         field.find_first_not_of("0123456789+-.()%eE") == kNone && field.back() != 'e' &&
         field.back() != 'E';
}

std::optional<int> whole_number_in(std::string_view field) {
  if (!is_number(field) || field.ends_with(".000")) return std::nullopt;
  const std::string text(field);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || std::abs(value) > 1e9 || value != std::floor(value)) return std::nullopt;
  return static_cast<int>(value);
}

std::optional<double> number_in(std::string_view field) {
  if (!is_number(field)) return std::nullopt;
  return std::strtod(std::string(field).c_str(), nullptr);
}

bool has_letter(std::string_view field) {
  while (!field.empty()) {
    if (is_letter(take_character(field))) return true;
  }
  return false;
}

bool is_blank_sign(char32_t character) {
  return character == '*' || character == '?' || character == '_';
}

bool is_named(std::string_view field, std::initializer_list<std::string_view> names) {
  const auto same = [](char a, char b) { return a == b || a + ('a' - 'A') == b; };
  return std::any_of(names.begin(), names.end(), [&](std::string_view name) {
    return std::equal(field.begin(), field.end(), name.begin(), name.end(), same);
  });
}

}  // namespace cubes
