// The family bound: ruling out many rolls at once.
//
// Merge groups of letters into one each, in the dice and in the words alike. A true grid is still a
// grid after merging, with the same singles. A merged letter is worth the least of its group, so
// the merged grid loses no more than the true one, while a family's ceiling counts the true faces.
// So every true grid that reaches a score is found by searching the merged dice for grids that
// reach it, and putting the true letters back in every way that makes words. That holds for any
// choice of groups; the choice only decides the speed.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <cstddef>
#include <span>
#include <vector>
#include "solve/bounds/agreement.h"
#include "solve/core/stop.h"

namespace cubes {

struct LetterGroup;

class Merging {
 public:
  /// Merges nothing.
  Merging();
  /// Groups the letters of these words by equal value, vowels apart from consonants. Letters in a
  /// group then fit much the same places, so that few merged grids are false.
  Merging(const Trie& trie, const Values& values, std::size_t most_groups = kMaxAlphabet);

  /// For a search over a whole game. Where equal values would leave many groups, near ones merge
  /// too. Each step of coarseness merges more, and so leaves fewer families.
  static Merging for_families(const Trie& trie, const Game& game, int coarseness = 0);

  /// The first of the cheapest letters of its group. The blank stays the blank.
  Letter operator()(Letter letter) const { return merged_[letter]; }
  Word operator()(Word word) const {
    for (Letter& letter : word) letter = merged_[letter];
    return word;
  }
  Roll operator()(const Roll& roll) const {
    Roll merged;
    for (const Letter tile : roll) merged.add(merged_[tile]);
    return merged;
  }

  /// Those of two letters or more, the most used first.
  const std::vector<LongWord>& groups() const { return groups_; }

 private:
  Merging(std::vector<LetterGroup> groups, std::size_t most_groups);

  PerLetter<Letter> merged_{};
  std::vector<LongWord> groups_;
};

// A word list with its letters merged.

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
