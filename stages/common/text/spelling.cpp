#include "common/text/spelling.h"

namespace cubes {

Alphabet make_alphabet(std::u32string_view letters) {
  const bool turkish = is_among(U'ı', letters);
  Alphabet alphabet;
  for (const auto c : letters)
    alphabet.glyphs.push_back({to_utf8(c), to_utf8(to_upper(c, turkish))});
  return alphabet;
}

Spelling::Spelling(Alphabet alphabet, bool fold_accents)
    : alphabet_(std::move(alphabet)), fold_accents_(fold_accents) {
  for (int letter = 1; letter <= alphabet_.size(); ++letter) {
    for (const auto c : characters_of(alphabet_[letter].lower + alphabet_[letter].upper)) {
      if (c >= letters_.size()) letters_.resize(c + 1);
      letters_[c] = letter;
    }
  }
}

Letter Spelling::letter(char32_t character) const {
  const LongWord letters = word(to_utf8(character));
  return letters.size() == 1 ? letters[0] : kBlank;
}

LongWord Spelling::word(Text text) const {
  LongWord letters;
  letters.reserve(text.size());
  while (!text.empty()) {
    char32_t c = take_character(text);
    if (exactly(c) == kBlank) c = to_lower(c);
    const bool folds = exactly(c) == kBlank && fold_accents_ && is_letter(c);
    for (const char32_t part : folds ? without_accents(c) : Characters{c}) {
      if (letters.emplace_back(exactly(folds ? to_lower(part) : part)) == kBlank) return {};
    }
  }
  return letters;
}

}  // namespace cubes
