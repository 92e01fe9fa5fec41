#include "common/text/cells.h"

#include <utility>

namespace cubes {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// The next quote that is not doubled.
std::size_t lone_quote(std::string_view text, std::size_t from) {
  std::size_t at = text.find('"', from);
  while (at != kNowhere && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

bool is_sign(char32_t c) { return is_among(c, U"\t,;:=|"); }

bool is_dash_or_bullet(std::string_view field) {
  return field == "-" || field == "–" || field == "—" || field == "->" || field == "*" ||
         field == "•";
}

/// Takes the characters up to a space, a quote or a sign. 12:30 and 1,200 stay whole.
std::string_view take_field(std::string_view& text) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty(); size = text.size() - rest.size()) {
    const char32_t c = take_character(rest);
    if (c >= 'A' && c <= 'z') continue;  // the usual case, first
    const bool in_number = size > 0 && is_digit(text[0]) && !rest.empty() && is_digit(rest[0]);
    if (in_number && (c == ':' || c == ',')) continue;
    if (is_sign(c) || is_among(c, U" \"“”„«»")) break;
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

}  // namespace

std::string make_cell(std::string_view text) {
  std::string cell = clean_text(text);
  std::replace_if(
      cell.begin(), cell.end(), [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
  cell.erase(cell.find_last_not_of(' ') + 1);
  return cell.erase(0, cell.find_first_not_of(' '));
}

std::optional<Cells> take_record(std::string_view& text, char separator, bool to_come) {
  const auto ends_cell = [&](char c) { return c == separator || c == '\n'; };
  Cells cells;
  std::string_view rest = text;
  for (char last = separator; last == separator;) {
    rest.remove_prefix(rest.find_first_not_of(' '));
    const std::size_t close = rest[0] == '"' ? lone_quote(rest, 1) : kNowhere;
    if (rest[0] == '"' && close == kNowhere && to_come) return std::nullopt;
    std::size_t end = close == kNowhere ? kNowhere : rest.find_first_not_of(' ', close + 1);
    if (end != kNowhere && ends_cell(rest[end])) {
      std::string cell;
      for (std::size_t i = 1; i < close; i += rest[i] == '"' ? 2 : 1) cell += rest[i];
      cells.push_back(make_cell(cell));
    } else {
      end = std::find_if(rest.begin(), rest.end(), ends_cell) - rest.begin();
      cells.push_back(make_cell(rest.substr(0, end)));
    }
    last = rest[end];
    rest.remove_prefix(end + 1);
  }
  text = rest;
  return cells;
}

Cells split_line(std::string_view line, PartAt part_at) {
  const std::string clean = clean_text(line);
  Cells cells;
  bool parted = true;
  for (std::string_view rest = clean; !rest.empty();) {
    const std::string_view field = without_single_quotes(take_field(rest));
    if (field.empty()) {
      parted |= is_sign(take_character(rest));
    } else if (is_comment(field) && (cells.empty() || !is_number(field.substr(1)))) {  // Die #1
      break;
    } else if (part_at != PartAt::kSpaces &&
               (is_dash_or_bullet(field) ||
                (part_at == PartAt::kSigns && cells.empty() && is_number(field) &&
                 is_among(field.back(), U".)") && !rest.empty()))) {
      parted = true;
    } else {
      const bool alone =
          part_at == PartAt::kSpaces || (part_at == PartAt::kNumbers && is_number(field));
      if (parted || alone || is_among(field[0], U"([{")) {
        cells.emplace_back(field);
      } else {
        cells.back().append(" ").append(field);
      }
      parted = alone;
    }
  }
  return cells;
}

bool is_comment(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
  if (!line.starts_with('#')) return line.starts_with("//");
  return !is_named(take_field(line), "#n/a #ref! #value! #div/0! #name? #num!");
}

bool is_named(std::string_view text, std::string_view names) {
  if (text.empty() || text.size() > names.size() || is_phrase(text)) return false;
  return (" " + std::string(names) + " ").find(" " + lower_case(text) + " ") != kNowhere;
}

bool has_letter(std::string_view text) {
  return !is_number(text) && any_in(characters_of(text), is_letter);  // 1e-6 has none
}

std::size_t length_of(std::string_view text) {
  return is_named(text, "blank") ? 1 : characters_of(text).size();
}

}  // namespace cubes
