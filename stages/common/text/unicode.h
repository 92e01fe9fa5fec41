// What the readers need to know of Unicode. Text is UTF-8 throughout.
#pragma once

#include <absl/algorithm/container.h>

#include <string>

namespace cubes {

using Text = std::string_view;
using Characters = std::u32string;

auto count_in(const auto& items, auto test) { return std::size_t(absl::c_count_if(items, test)); }
bool any_in(const auto& items, auto test) { return absl::c_any_of(items, test); }
bool all_in(const auto& items, auto test) { return absl::c_all_of(items, test); }
bool most_in(const auto& items, auto test) { return 2 * count_in(items, test) > items.size(); }
bool holds(Text text, const auto& part) { return text.find(part) < text.size(); }

inline constexpr char32_t kReplacement = 0xFFFD;

/// Takes the first character off text that is not empty; a stray byte gives kReplacement.
char32_t take_character(Text& text);
Characters characters_of(Text text);
/// kReplacement stands in for what is no character.
std::string to_utf8(char32_t character);

/// Composes text (NFC). Invisible characters are dropped, and full-width ones, odd spaces and
/// double quotes become ASCII. Invalid bytes become kReplacement.
std::string clean_text(Text text);
inline bool has_invalid_bytes(Text clean) { return holds(clean, "\uFFFD"); }

inline bool is_among(char32_t character, std::u32string_view characters) {
  return characters.find(character) < characters.size();
}
bool is_letter(char32_t character);
bool is_space(char32_t character);
/// ß is neither, since people write it among capitals too.
bool is_capital(char32_t character);
bool is_small(char32_t character);

/// Whether the text is two letters or more, and nothing else.
bool is_plain_word(Text text);

/// Text without capitals is kLower.
enum WordStyle { kLower, kUpper, kCapitalised, kMixed };
WordStyle style_of(Text text);
inline bool is_capitalised(Text text) { return style_of(text) == kCapitalised; }

/// One character for one: ß and ẞ are a pair, and so are σ and Σ, with ς read as σ. In a `turkish`
/// alphabet i goes with İ, and ı with I.
char32_t to_lower(char32_t character, bool turkish = false);
char32_t to_upper(char32_t character, bool turkish = false);
std::string lower_case(Text text);

/// A lower-case letter without its accents or stroke; a ligature gives two letters.
Characters without_accents(char32_t letter);

}  // namespace cubes
