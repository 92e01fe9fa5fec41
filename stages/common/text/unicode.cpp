#include "common/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include "common/text/decoder.h"

namespace cubes {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& property(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_mark(char32_t character) {
  const int category = property(character).category;
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

/// Latin and Cyrillic letters that cleaning leaves alone: nearly all of any real list.
bool is_clean(std::string_view text) {
  constexpr char32_t kSoftHyphen = 0xAD;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == kSoftHyphen || (c >= 0x300 && (c < 0x400 || c >= 0x480))) return false;
  }
  return true;
}

std::string visible_part(std::string_view text) {
  // Composing takes quadratic time in a run of marks, so cut it where Unicode's Annex 15 does.
  constexpr int kMaxMarks = 30;
  std::string visible;
  int marks = 0;
  for (const char32_t c : characters_of(text)) {
    if (c >= 0x80 && property(c).ignorable != 0) continue;
    marks = is_mark(c) ? marks + 1 : 0;
    if (marks <= kMaxMarks) visible += to_utf8(c >= U'！' && c <= U'～' ? c - U'！' + U'!' : c);
  }
  return visible;
}

std::string transformed(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
  if (size < 0) throw std::bad_alloc();  // the text is valid, so nothing else can fail
  const std::unique_ptr<void, decltype(&std::free)> owner(result, &std::free);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

}  // namespace

char32_t take_wide_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto size =
      utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &character);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? character : kReplacement;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string to_utf8(char32_t character) {
  const auto code = static_cast<utf8proc_int32_t>(character);
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size =
      utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : kReplacement, bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

std::string clean_text(std::string_view bytes) {
  if (is_clean(bytes)) return std::string(bytes);
  const Decoder decode = make_decoder();
  std::string text = decode(bytes);
  text += decode("");
  return transformed(visible_part(text), UTF8PROC_COMPOSE);
}

bool is_letter(char32_t character) {
  if (character < 0x80) return (character | 0x20U) >= 'a' && (character | 0x20U) <= 'z';
  // Modifier letters are mostly apostrophes, but Japanese spells with its length mark.
  const int category = property(character).category;
  if (category == UTF8PROC_CATEGORY_LM) return character == U'ー';
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_space(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  const int category = property(character).category;
  return character == 0x85 ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

LetterCase case_of(char32_t character) {
  if (!is_letter(character) || character == U'ß') return LetterCase::kNone;
  if (character < 0x80) return character >= 'a' ? LetterCase::kLower : LetterCase::kUpper;
  const auto code = static_cast<utf8proc_int32_t>(character);
  if (utf8proc_tolower(code) != code) return LetterCase::kUpper;
  return utf8proc_toupper(code) != code ? LetterCase::kLower : LetterCase::kNone;
}

bool is_plain_word(std::string_view text) {
  const std::u32string letters = characters_of(text);
  return letters.size() > 1 && std::all_of(letters.begin(), letters.end(), is_letter);
}

WordStyle style_of(std::string_view text) {
  int lower = 0;
  int upper = 0;
  bool upper_first = false;
  for (bool first = true; !text.empty(); first = false) {
    const LetterCase letter_case = case_of(take_character(text));
    lower += letter_case == LetterCase::kLower ? 1 : 0;
    upper += letter_case == LetterCase::kUpper ? 1 : 0;
    upper_first |= first && upper > 0;
  }
  if (upper == 0) return lower == 0 ? kCaseless : kLower;
  if (lower == 0) return kUpper;
  return upper == 1 && upper_first ? kCapitalised : kMixed;
}

char32_t to_lower(char32_t character, bool turkish) {
  if (character == U'ı' || (turkish && character == 'I')) return U'ı';
  // By way of the capital, so that two forms of a letter, such as ς and σ, become one.
  return utf8proc_tolower(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

char32_t to_upper(char32_t character, bool turkish) {
  if (turkish && character == 'i') return U'İ';
  return character == U'ß' ? U'ẞ' : utf8proc_toupper(static_cast<utf8proc_int32_t>(character));
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const char32_t c : characters_of(text)) lower += to_utf8(to_lower(c));
  return lower;
}

std::u32string without_accents(char32_t letter) {
  // Unicode does not take these apart.
  using Fold = std::pair<char32_t, std::u32string_view>;
  static constexpr std::array kFolds{Fold{U'ß', U"ss"}, Fold{U'æ', U"ae"}, Fold{U'œ', U"oe"},
                                     Fold{U'ø', U"o"},  Fold{U'ł', U"l"},  Fold{U'đ', U"d"},
                                     Fold{U'ħ', U"h"},  Fold{U'ı', U"i"}};
  for (const auto& [from, to] : kFolds) {
    if (from == letter) return std::u32string(to);
  }
  return characters_of(
      transformed(to_utf8(letter), UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK));
}

}  // namespace cubes
