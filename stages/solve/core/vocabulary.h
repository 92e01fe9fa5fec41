// The words that a roll can spell.
#pragma once

#include <array>
#include <vector>

#include "common/game/game.h"
#include "dict/trie.h"
#include "solve/core/rack.h"

namespace cubes {

/// Words that are made of the same tiles. The bounds cannot tell them apart.
struct Anagrams {
  Subrack subrack;
  int length;
  const Trie::Node* node;
};

/// One word, with the places of its blanks chosen.
struct SpeltWord {
  std::array<Symbol, kMaxDice> symbols;
  const Letter* word;  ///< Its place in the trie, which is the same for all spellings of a word.
  Subrack subrack;
  int length;
};

class Vocabulary {
 public:
  Vocabulary(const Trie& trie, const Rules& rules, const Rack& rack)
      : trie_(trie), rules_(rules), rack_(rack) {}

  /// Forgets the words; the rack has changed.
  void clear();
  /// Lists the words that the rules allow, up to this length.
  void extend(int longest);

  /// The shortest first.
  const std::vector<Anagrams>& anagrams() const { return anagrams_; }
  /// Appends each spelling of each of these words.
  void spell(const Anagrams& anagrams, std::vector<SpeltWord>& spellings) const;

 private:
  /// A place in the trie that the rack reaches.
  struct Path {
    const Trie::Node* node;
    Subrack subrack;
    std::uint64_t ranks;  ///< Of the letters that may come next as real tiles.
  };

  void descend(const Path& path);
  bool allowed(const Letter* word, int length) const;
  bool any_allowed(const Trie::Node& node, int length) const;
  void place_blanks(SpeltWord& spelling, int at, Subrack left,
                    std::vector<SpeltWord>& spellings) const;

  const Trie& trie_;
  const Rules& rules_;
  const Rack& rack_;
  std::vector<Anagrams> anagrams_;
  std::vector<Path> level_;  ///< The paths of length_ letters.
  std::vector<Path> next_level_;
  int length_ = 0;
  std::array<const Rack::Kind*, kMaxAlphabet> kind_by_rank_{};
};

}  // namespace cubes
