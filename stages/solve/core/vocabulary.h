// The words that a roll can spell.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/core/rack.h"

namespace cubes {

/// A subrack that spells a word. The bounds cannot tell its words apart.
struct Anagrams {
  Subrack subrack;
  int length;
  /// How many words are listed under it. A word is listed once, under the subrack that spells it
  /// with the fewest blanks, so a subrack with a blank to spare may have none.
  std::uint32_t words;
  std::uint32_t last_entry;  ///< For Vocabulary::spell.
};

/// One word, in the rack's terms. Which of its tiles are blanks is chosen when it is laid.
struct RackWord {
  std::array<Symbol, kMaxDice> symbols;  ///< Its letters.
  const Letter* word;                    ///< Its place in the trie.
  Subrack subrack;                       ///< With as few blanks as can be.
  std::uint8_t length;
  std::int8_t required = -1;  ///< Its place among the required words, if it is one.
  bool rare = false;          ///< Set only for a task that counts rare words.

  Word letters() const { return Word({word, length}); }
};

class Vocabulary {
 public:
  Vocabulary(const Trie& trie, const Rules& rules, const Rack& rack)
      : trie_(trie), rules_(rules), rack_(rack) {}

  /// Forgets the words; the rack has changed.
  void clear();
  /// Lists the words that the rules allow, up to this length.
  void extend(int longest);

  int length() const { return length_; }

  /// Every subrack that spells a word, the shortest first.
  const std::vector<Anagrams>& anagrams() const { return anagrams_; }
  bool spells_a_word(Subrack subrack) const { return numbers_[subrack] != 0; }
  /// Appends the words that are listed under `anagrams`, as taking its subrack.
  void spell(const Anagrams& anagrams, std::vector<RackWord>& words) const;

 private:
  /// A place in the trie that the rack reaches.
  struct Path {
    const Trie::Node* node;
    Subrack subrack;
    std::uint64_t ranks;  ///< Of the letters that are left as real tiles.
  };
  /// The trie's nodes for one subrack form a linked list. Without blanks it has one entry.
  struct Entry {
    const Trie::Node* node;
    std::uint32_t previous;  ///< 0 for none.
  };

  void descend(const Path& path);
  void enter(const Path& path);
  Anagrams& anagrams_of(Subrack subrack);
  void add_spare_blanks(std::size_t first);

  const Trie& trie_;
  const Rules& rules_;
  const Rack& rack_;
  std::vector<Anagrams> anagrams_;
  std::vector<std::uint16_t> numbers_;  ///< By subrack: its place in anagrams_, from 1; or 0.
  std::vector<Entry> entries_;
  std::vector<Path> level_;  ///< The paths of length_ letters.
  std::vector<Path> next_level_;
  int length_ = 0;
  std::array<const Rack::Kind*, kMaxAlphabet> kind_by_rank_{};
};

}  // namespace cubes
