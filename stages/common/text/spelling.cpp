#include "common/text/spelling.h"

#include "common/text/unicode.h"

namespace cubes {

Alphabet make_alphabet(std::u32string_view letters) {
  const bool turkish = letters.find(U'ı') != std::u32string_view::npos;
  Alphabet alphabet;
  for (const char32_t letter : letters) {
    alphabet.glyphs.push_back({to_utf8(letter), to_utf8(to_upper(letter, turkish))});
  }
  return alphabet;
}

std::string letters_of(const Alphabet& alphabet) {
  std::string letters;
  for (const Glyph& glyph : alphabet.glyphs) letters += glyph.lower;
  return letters;
}

Spelling::Spelling(Alphabet alphabet, bool fold_accents)
    : alphabet_(std::move(alphabet)), fold_accents_(fold_accents) {
  for (int letter = 1; letter <= alphabet_.size(); ++letter) {
    for (const char32_t c : characters_of(alphabet_[letter].lower + alphabet_[letter].upper)) {
      if (c < ascii_.size()) {
        ascii_[c] = letter;
      } else {
        others_[c] = letter;
      }
    }
  }
}

Letter Spelling::exactly(char32_t character) const {
  if (character < ascii_.size()) return ascii_[character];
  return others_.contains(character) ? others_.at(character) : kBlank;
}

Letter Spelling::beyond_ascii(char32_t character) const {
  if (const Letter letter = exactly(character)) return letter;
  if (const Letter letter = exactly(to_lower(character))) return letter;
  if (!fold_accents_ || !is_letter(character)) return kBlank;
  const std::u32string plain = without_accents(to_lower(character));
  return plain.size() == 1 ? exactly(to_lower(plain[0])) : kBlank;
}

bool Spelling::append_letters(std::string_view text, std::string& letters) const {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (const Letter found = letter(character)) {
      letters += static_cast<char>(found);
      continue;
    }
    if (!fold_accents_ || !is_letter(character)) return false;
    for (const char32_t part : without_accents(to_lower(character))) {
      const Letter found = exactly(part);
      if (found == kBlank) return false;
      letters += static_cast<char>(found);
    }
  }
  return true;
}

}  // namespace cubes
