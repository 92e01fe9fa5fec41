#include "common/text/cells.h"

#include <cmath>

namespace cubes {
namespace {

constexpr auto kNowhere = std::string::npos;

/// The next quote that is not doubled.
std::size_t closing_quote(Text text) {
  auto at = text.find('"', 1);
  while (at != kNowhere && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

Cells split_line(Text line, bool at_spaces) {
  if (is_plain_word(line)) return {clean_text(line)};  // the usual case
  std::string plain;  // with a tab between spaces for each sign, and a space for each quote
  for (const char c : clean_text(line)) {
    if (holds("\t\n,;:=|", c)) plain += " \t";
    plain += holds("\t\n,;:=|\"", c) ? ' ' : c;
  }
  Cells cells;
  bool joins = false;
  for (auto field : parts_of(plain, ' ')) {
    // One alone is an apostrophe, as in 'tis.
    if (field.size() > 2 && field[0] == '\'' && field.back() == '\'')
      field = field.substr(1, field.size() - 2);
    if (field.empty()) continue;
    if (field == "\t" || (!at_spaces && is_named(field, "- – — -> > / // & + * • · #"))) {
      joins = false;
    } else if (std::exchange(joins, !at_spaces) && !holds("([{#/", field[0])) {
      cells.back().append(" ").append(field);
    } else {
      cells.emplace_back(field);
    }
  }
  return cells;
}

}  // namespace

std::vector<Text> parts_of(Text text, char separator) {
  std::vector parts{text};
  for (std::size_t end = 0; (end = text.find(separator)) != kNowhere;) {
    parts.back() = text.substr(0, end);
    parts.push_back(text = text.substr(end + 1));
  }
  return parts;
}

std::string make_cell(Text text) {
  auto cell = clean_text(text);
  for (char& c : cell) c = c >= '\t' && c <= '\r' ? ' ' : c;
  cell.erase(cell.find_last_not_of(' ') + 1);
  return cell.erase(0, cell.find_first_not_of(' '));
}

std::optional<Cells> take_record(Text& text, char separator, bool to_come) {
  const std::string ends{separator, '\n'};
  Cells cells;
  for (char last = separator; last == separator;) {
    text.remove_prefix(text.find_first_not_of(' '));
    const auto close = text[0] == '"' ? closing_quote(text) : 0;
    if (close == kNowhere && to_come) return std::nullopt;
    auto end = text.find_first_not_of(' ', close + 1);
    std::string cell;
    if (close != 0 && close != kNowhere && holds(ends, text[end])) {
      for (std::size_t i = 1; i < close; i += text[i] == '"' ? 2 : 1) cell += text[i];
    } else {
      end = text.find_first_of(ends);
      cell = text.substr(0, end);
    }
    cells.push_back(make_cell(cell));
    last = text[end];
    text.remove_prefix(end + 1);
  }
  return cells;
}

Cells split_fields(Text line) { return split_line(line, true); }
Cells split_at_signs(Text line) { return split_line(line, false); }

bool is_comment(Text line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
  return line.starts_with("//") ||
         (line.starts_with('#') &&
          !is_named(split_fields(line)[0], "#n/a #ref! #value! #div/0! #name? #num!"));
}

bool is_named(Text text, Text names) {
  return text.size() <= names.size() && !is_phrase(text) &&
         holds(" " + std::string(names) + " ", " " + lower_case(text) + " ");
}

bool has_letter(Text text) {
  return !is_number(text) && any_in(characters_of(text), is_letter);  // 1e-6 has none
}

bool is_single(Text text) {
  return is_named(text, "blank") || (characters_of(text).size() == 1 && !is_number(text));
}

bool is_number(Text text) {
  const auto digit = text.find_first_not_of("+-.(");
  return digit != kNowhere && is_digit(text[digit]) && !holds("eE", text.back()) &&
         text.find_first_not_of("0123456789+-.,:/()%eE ") == kNowhere;
}

std::optional<double> number_in(Text text) {
  std::string plain(text.substr(0, text.find('%')));
  absl::c_replace(plain, ',', '.');
  char* end = nullptr;
  const double value = std::strtod(plain.c_str(), &end);
  if (is_number(text) && *end == '\0' && std::isfinite(value)) return value;
  return std::nullopt;
}

bool may_group_thousands(Text number) {
  const auto sign = number.find_last_not_of("0123456789");
  return sign > 0 && sign < 4 && sign + 4 == number.size() && holds(".,", number[sign]) &&
         number[0] != '0';
}

std::optional<int> whole_number_in(Text text) {
  const double value = number_in(text).value_or(0.5);
  if (may_group_thousands(text) || holds(text, '%') || std::abs(value) > 1e9 ||
      value != std::floor(value))
    return std::nullopt;
  return static_cast<int>(value);
}

}  // namespace cubes
