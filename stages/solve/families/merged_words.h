// A word list with its letters merged.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <span>
#include <vector>

#include "dict/trie.h"
#include "solve/bounds/agreement.h"
#include "solve/core/stop.h"
#include "solve/families/merging.h"

namespace cubes {

/// The game to search merged words by: bans are applied before merging, and repeats are judged
/// after unmerging. The required words keep their order, and two of them may become equal.
inline Game for_merged_words(Game game, const Merging& merging) {
  for (Word& word : game.rules.required) word = merging(word);
  game.rules.banned.clear();
  game.rules.no_repeats = false;
  return game;
}

class MergedWords {
 public:
  /// If it is stopped, it has no words.
  MergedWords(std::span<const Word> words, Merging merging, const StopCheck& should_stop = {})
      : merging_(std::move(merging)), trie_(group(words, should_stop)) {
    for (const Word& merged : trie_.words()) {
      const std::size_t first = true_letters_.size();
      true_letters_.resize(first + merged.size());
      for (const Word& word : behind(merged)) {
        for (int i = 0; i < word.size(); ++i) true_letters_[first + i] |= bit(word[i]);
      }
    }
  }

  const Merging& merging() const { return merging_; }
  const Trie& trie() const { return trie_; }
  /// The true words behind a word of the trie, in the list's order.
  const std::vector<Word>& behind(const Word& merged) const { return behind_.at(merged); }
  /// For each letter of the trie, those that the words behind it have in its place.
  TrueLetters true_letters() const { return {true_letters_}; }

 private:
  std::vector<Word> group(std::span<const Word> words, const StopCheck& should_stop) {
    std::vector<Word> merged;
    behind_.reserve(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i % 4096 == 0 && is_due(should_stop)) return {};
      const Word& word = words[i];
      const auto [entry, is_new] = behind_.try_emplace(merging_(word));
      if (is_new) merged.push_back(entry->first);
      entry->second.push_back(word);
    }
    return merged;
  }

  Merging merging_;
  absl::flat_hash_map<Word, std::vector<Word>> behind_;
  Trie trie_;
  std::vector<LetterSet> true_letters_;
};

}  // namespace cubes
