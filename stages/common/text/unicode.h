// What the readers need to know of Unicode. Text is UTF-8 throughout.
#pragma once

#include <string>
#include <string_view>

namespace cubes {

inline constexpr char32_t kReplacement = 0xFFFD;

char32_t take_wide_character(std::string_view& text);
/// Takes the first character off text that is not empty; a stray byte gives kReplacement.
inline char32_t take_character(std::string_view& text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte >= 0x80) return take_wide_character(text);
  text.remove_prefix(1);
  return byte;
}

std::u32string characters_of(std::string_view text);
/// kReplacement stands in for what is no character.
std::string to_utf8(char32_t character);

/// Decodes text as `make_decoder` does, and composes it (NFC). Invisible characters are dropped,
/// and full-width ones become ASCII.
std::string clean_text(std::string_view bytes);

enum class LetterCase { kNone, kLower, kUpper };

bool is_letter(char32_t character);
bool is_space(char32_t character);
/// ß has none here, since people write it among capitals too.
LetterCase case_of(char32_t character);

/// Whether the text is two letters or more, and nothing else.
bool is_plain_word(std::string_view text);

enum WordStyle { kLower, kUpper, kCapitalised, kMixed, kCaseless };
WordStyle style_of(std::string_view text);

/// One character for one: ß and ẞ are a pair, and so are σ and Σ, with ς read as σ. In a `turkish`
/// alphabet i goes with İ, and ı with I.
char32_t to_lower(char32_t character, bool turkish = false);
char32_t to_upper(char32_t character, bool turkish = false);
std::string lower_case(std::string_view text);

/// A lower-case letter without its accents or stroke; a ligature gives two letters.
std::u32string without_accents(char32_t letter);

}  // namespace cubes
