// A word list, ready to search, and its compiled form. Works on bytes in memory.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/files/bytes.h"
#include "common/game/letters.h"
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
  /// The words too long to play, as text: sorted, one a line.
  Bytes long_words;
  LeftOut left_out;
  /// Whether accents were folded when the text was read.
  bool folded = false;
  /// For a built-in list, some lines on how it was derived.
  std::string origin;

  /// Whether it has a word of any length.
  bool contains(std::span<const Letter> word, const Alphabet& alphabet) const;
};

Dictionary make_dictionary(const WordList& list, const Spelling& spelling, std::string name);

/// The dictionary's words, in a form that can be changed.
WordList words_of(const Dictionary& dictionary);
/// A dictionary of the same name and origin, with other words.
Dictionary with_words(const Dictionary& dictionary, const WordList& list, const Spelling& spelling);

/// Those words, which are sorted, merged with the long ones: in lower case, one a line.
std::string list_words(const std::vector<Word>& words, std::string_view long_words,
                       const Alphabet& alphabet);

/// The bytes of a compiled dictionary.
std::string pack_dictionary(const Dictionary& dictionary, const Alphabet& alphabet);

/// Reads a list, as text or compiled. A compiled one is used in place and keeps its own name.
Dictionary read_dictionary(const Bytes& bytes, const std::string& source, const Spelling& spelling,
                           const Notify& notify, const ListOptions& options = {});

}  // namespace cubes
