#include "common/text/spelling.h"

#include "common/text/unicode.h"

namespace cubes {

Alphabet make_alphabet(std::u32string_view letters) {
  const bool turkish = is_among(U'ı', letters);
  Alphabet alphabet;
  for (const char32_t c : letters)
    alphabet.glyphs.push_back({to_utf8(c), to_utf8(to_upper(c, turkish))});
  return alphabet;
}

std::string letters_of(const Alphabet& alphabet) {
  std::string letters;
  for (const Glyph& glyph : alphabet.glyphs) letters += glyph.lower;
  return letters;
}

bool is_a_to_z(const Alphabet& alphabet) {
  return all_in(alphabet.glyphs, [](const Glyph& glyph) { return glyph.lower.size() == 1; });
}

Spelling::Spelling(Alphabet alphabet, bool fold_accents)
    : alphabet_(std::move(alphabet)), fold_accents_(fold_accents) {
  for (int letter = 1; letter <= alphabet_.size(); ++letter) {
    for (const char32_t c : characters_of(alphabet_[letter].lower + alphabet_[letter].upper)) {
      if (c >= letters_.size()) letters_.resize(c + 1);
      letters_[c] = letter;
    }
  }
}

Letter Spelling::letter(char32_t character) const {
  std::string letters;
  return append_letters(to_utf8(character), letters) && letters.size() == 1 ? letters[0] : kBlank;
}

bool Spelling::append_letters(std::string_view text, std::string& letters) const {
  while (!text.empty()) {
    char32_t c = take_character(text);
    if (exactly(c) == kBlank) c = to_lower(c);
    const bool folds = exactly(c) == kBlank && fold_accents_ && is_letter(c);
    for (const char32_t part : folds ? without_accents(c) : std::u32string{c}) {
      letters += static_cast<char>(exactly(folds ? to_lower(part) : part));
      if (letters.back() == kBlank) return false;
    }
  }
  return true;
}

}  // namespace cubes
