// How letters are written.
#pragma once

#include <string>
#include <vector>

#include "common/game/letters.h"

namespace cubes {

/// One letter in UTF-8, composed. Each case is a single character, so that a tile stays one tile.
struct Glyph {
  std::string lower;
  std::string upper;
  friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// At most kMaxAlphabet letters, in the order of their lower-case code points.
struct Alphabet {
  std::vector<Glyph> glyphs;

  int size() const { return static_cast<int>(glyphs.size()); }
  const Glyph& operator[](Letter letter) const { return glyphs[letter - 1]; }

  /// A word or a roll in lower case, with `*` for a blank.
  template <class Letters>
  std::string spell(const Letters& letters) const {
    std::string text;
    for (const Letter letter : letters) text += letter == kBlank ? "*" : (*this)[letter].lower;
    return text;
  }

  friend bool operator==(const Alphabet&, const Alphabet&) = default;
};

}  // namespace cubes
