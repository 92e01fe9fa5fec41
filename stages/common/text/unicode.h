// What the readers need to know of Unicode. Text is UTF-8 throughout.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace cubes {

/// The page's compiler has no std::ranges.
std::size_t count_in(const auto& items, auto test) {
  return std::count_if(items.begin(), items.end(), test);
}
bool any_in(const auto& items, auto test) { return std::any_of(items.begin(), items.end(), test); }
bool all_in(const auto& items, auto test) { return std::all_of(items.begin(), items.end(), test); }
bool most_in(const auto& items, auto test) { return 2 * count_in(items, test) > items.size(); }
bool nearly_all_in(const auto& items, auto test) {
  return 10 * count_in(items, test) > 9 * items.size();
}

inline constexpr char32_t kReplacement = 0xFFFD;

/// Takes the first character off text that is not empty; a stray byte gives kReplacement.
char32_t take_character(std::string_view& text);
std::u32string characters_of(std::string_view text);
/// kReplacement stands in for what is no character.
std::string to_utf8(char32_t character);

/// Composes text (NFC). Invisible characters are dropped, full-width ones and odd spaces become
/// ASCII, and invalid bytes kReplacement.
std::string clean_text(std::string_view text);
inline bool has_invalid_bytes(std::string_view clean) {
  return clean.find("\uFFFD") < clean.size();
}

inline bool is_among(char32_t character, std::u32string_view characters) {
  return characters.find(character) != std::u32string_view::npos;
}
bool is_letter(char32_t character);
bool is_space(char32_t character);
/// ß is neither, since people write it among capitals too.
bool is_capital(char32_t character);
bool is_small(char32_t character);

/// Whether the text is two letters or more, and nothing else.
bool is_plain_word(std::string_view text);

enum WordStyle { kLower, kUpper, kCapitalised, kMixed, kCaseless };
WordStyle style_of(std::string_view text);
inline bool is_capitalised(std::string_view text) { return style_of(text) == kCapitalised; }

/// One character for one: ß and ẞ are a pair, and so are σ and Σ, with ς read as σ. In a `turkish`
/// alphabet i goes with İ, and ı with I.
char32_t to_lower(char32_t character, bool turkish = false);
char32_t to_upper(char32_t character, bool turkish = false);
std::string lower_case(std::string_view text);

/// A lower-case letter without its accents or stroke; a ligature gives two letters.
std::u32string without_accents(char32_t letter);

}  // namespace cubes
