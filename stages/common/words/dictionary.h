// A word list, ready to search, and its compiled form. Works on bytes in memory.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/files/bytes.h"
#include "common/game/game.h"
#include "common/input/word_list.h"
#include "common/words/trie.h"

namespace cubes {

struct Dictionary {
  /// The words of at most kMaxDice letters.
  Trie trie{std::vector<Word>()};
  /// "large", "common", or the name of the text file without its folder.
  std::string name;
  /// All the words, the long ones too.
  std::uint64_t word_count = 0;
  /// 16 hex digits: XXH3 of all the words, sorted, one a line. The file's form does not change it.
  std::string digest;
  /// The longer ones, sorted. Only a big hand can lay them.
  std::vector<LongWord> long_words;
  LeftOut left_out;
  /// Whether accents were folded when the text was read.
  bool folded = false;
  /// For a built-in list, some lines on how it was derived.
  std::string origin;
  /// Those of the text file, such as "column 2". A compiled list does not keep them.
  std::string unused_columns{};

  bool contains(Letters word) const {
    return word.size() <= kMaxDice ? trie.contains(Word(word)) : is_among(word, long_words);
  }
};

Dictionary make_dictionary(const WordList& list, const Spelling& spelling, std::string name);

/// The dictionary's words, in a form that can be changed.
WordList words_of(const Dictionary& dictionary);
/// A dictionary of the same name and origin, with other words.
Dictionary with_words(const Dictionary& dictionary, const WordList& list, const Spelling& spelling);

/// The words that the rules allow and, if there are tiles, that those can spell; sorted.
std::vector<LongWord> playable_words(const Dictionary& dictionary, const Rules& rules,
                                     const std::optional<Hand>& tiles);

/// In lower case, one a line.
std::string list_words(const std::vector<LongWord>& words, const Alphabet& alphabet);

/// The bytes of a compiled dictionary.
std::string pack_dictionary(const Dictionary& dictionary, const Alphabet& alphabet);

/// Reads a list, as text or compiled. A compiled one is used in place and keeps its own name.
Dictionary read_dictionary(const Bytes& bytes, const std::string& source, const Spelling& spelling,
                           const Notify& notify, const ListOptions& options = {});

}  // namespace cubes
