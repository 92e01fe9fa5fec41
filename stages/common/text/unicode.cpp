#include "common/text/unicode.h"

#include <utf8proc.h>

#include <array>

namespace cubes {
namespace {

const utf8proc_uint8_t* bytes_of(Text text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_in(char32_t character, int first_category, int last_category) {
  const int category = utf8proc_get_property(character)->category;
  return category >= first_category && category <= last_category;
}

bool all_characters(Text text, auto test) {
  while (!text.empty()) {
    if (!test(take_character(text))) return false;
  }
  return true;
}

std::string transformed(Text text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(bytes_of(text), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  if (size < 0) throw std::bad_alloc();  // the text is valid, so nothing else can fail
  std::string composed(result, result + size);
  std::free(result);
  return composed;
}

}  // namespace

char32_t take_character(Text& text) {
  utf8proc_int32_t character = *bytes_of(text);
  const auto size =
      character < 0x80 ? 1 : utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? character : kReplacement;
}

Characters characters_of(Text text) {
  Characters characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string to_utf8(char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.data(), bytes.data() + utf8proc_encode_char(character, bytes.data())};
}

std::string clean_text(Text text) {
  // Nearly all of any real list is Latin or Cyrillic letters, which stay as they are.
  const auto stays = [](char32_t c) {
    return c < 0x80 || (c >= 0xC0 && c < 0x300) || (c >= 0x400 && c < 0x480);
  };
  if (all_characters(text, stays)) return std::string(text);
  // Composing takes quadratic time in a run of marks, so cut it where Unicode's Annex 15 does.
  constexpr int kMaxMarks = 30;
  std::string visible;
  int marks = 0;
  for (const auto c : characters_of(text)) {
    if (c >= 0x80 && utf8proc_get_property(c)->ignorable != 0) continue;
    marks = is_in(c, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME) ? marks + 1 : 0;
    char32_t plain = c >= U'！' && c <= U'～' ? c - U'！' + U'!' : c;
    if (is_among(c, U"“”„«»")) plain = '"';
    if (marks <= kMaxMarks) visible += c >= 0x80 && is_space(c) ? " " : to_utf8(plain);
  }
  return transformed(visible, 0);
}

bool is_letter(char32_t c) {
  if (c < 0x80) return (c | 0x20U) >= 'a' && (c | 0x20U) <= 'z';
  // Modifier letters are mostly apostrophes, but Japanese spells with its length mark.
  if (is_in(c, UTF8PROC_CATEGORY_LM, UTF8PROC_CATEGORY_LM)) return c == U'ー';
  return is_in(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool is_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0x85 || is_in(c, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool is_capital(char32_t c) {
  return is_letter(c) && (c < 0x80 ? c < 'a' : static_cast<char32_t>(utf8proc_tolower(c)) != c);
}

bool is_small(char32_t c) {
  return is_letter(c) && !is_capital(c) && (c < 0x80 || (c != U'ß' && to_upper(c) != c));
}

bool is_plain_word(Text text) {
  return !text.empty() && is_letter(take_character(text)) && !text.empty() &&
         all_characters(text, is_letter);
}

WordStyle style_of(Text text) {
  if (all_characters(text, std::not_fn(is_capital))) return kLower;
  const auto letters = characters_of(text);
  if (!any_in(letters, is_small)) return kUpper;
  return count_in(letters, is_capital) == 1 && is_capital(letters[0]) ? kCapitalised : kMixed;
}

char32_t to_lower(char32_t character, bool turkish) {
  if (character == U'ı' || (turkish && character == 'I')) return U'ı';
  // By way of the capital, so that two forms of a letter, such as ς and σ, become one.
  return utf8proc_tolower(utf8proc_toupper(character));
}

char32_t to_upper(char32_t character, bool turkish) {
  if (turkish && character == 'i') return U'İ';
  return character == U'ß' ? U'ẞ' : utf8proc_toupper(character);
}

std::string lower_case(Text text) {
  std::string lower;
  for (const auto c : characters_of(text)) lower += to_utf8(to_lower(c));
  return lower;
}

Characters without_accents(char32_t letter) {
  // Unicode does not take these apart.
  for (const Characters fold : {U"ßss", U"æae", U"œoe", U"øo", U"łl", U"đd", U"ħh", U"ıi"}) {
    if (fold[0] == letter) return fold.substr(1);
  }
  return characters_of(transformed(to_utf8(letter), UTF8PROC_COMPAT | UTF8PROC_STRIPMARK));
}

}  // namespace cubes
