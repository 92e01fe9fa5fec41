// From characters to an alphabet's letters.
#pragma once

#include "common/game/letters.h"
#include "common/text/unicode.h"

namespace cubes {

/// The alphabet of those letters, which are in lower case, each once and in order.
Alphabet make_alphabet(std::u32string_view letters);

class Spelling {
 public:
  /// With `fold_accents`, a letter that the alphabet lacks is read without its accents.
  explicit Spelling(Alphabet alphabet, bool fold_accents = false);

  const Alphabet& alphabet() const { return alphabet_; }
  bool folds_accents() const { return fold_accents_; }

  /// The letter that a composed character stands for, in either case; kBlank if there is none.
  Letter letter(char32_t character) const;
  /// The letters of composed text; none if it holds anything else. Folding also spells out a
  /// ligature that the alphabet lacks, such as œ.
  LongWord word(Text text) const;

 private:
  Letter exactly(char32_t c) const { return c < letters_.size() ? letters_[c] : kBlank; }

  Alphabet alphabet_;
  bool fold_accents_;
  std::vector<Letter> letters_;  // by code point
};

}  // namespace cubes
