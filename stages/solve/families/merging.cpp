#include "solve/families/merging.h"

#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "common/game/bits.h"
#include "solve/families/letter_habits.h"

namespace cubes {

Merging::Merging() { std::iota(merged_.begin(), merged_.end(), 0); }

Merging::Merging(const Trie& trie, const Values& values, std::size_t most_groups) : Merging() {
  const std::vector<Word> words = trie.words(kShortWord);
  const LetterSet vowels = find_vowels(words);
  const PerLetter<std::size_t> uses = count_uses(words);
  const std::size_t total = std::accumulate(uses.begin(), uses.end(), std::size_t{0});

  struct Group {
    std::size_t uses = 0;
    std::vector<Letter> letters;
  };
  std::map<std::pair<int, bool>, Group> alike;
  for (int letter = 1; letter <= kMaxAlphabet; ++letter) {
    // A very rare letter fits far fewer places than its group would.
    constexpr int kOneIn = 150;
    if (uses[letter] * kOneIn <= total) continue;
    Group& group = alike[{values[letter], has(vowels, letter)}];
    group.uses += uses[letter];
    group.letters.push_back(letter);
  }
  std::multimap<std::size_t, std::vector<Letter>, std::greater<>> by_use;
  for (const auto& [kind, group] : alike) by_use.emplace(group.uses, group.letters);
  for (const auto& [group_uses, letters] : by_use) {
    if (letters.size() < 2 || groups_.size() == most_groups) continue;
    groups_.push_back(letters);
    for (const Letter letter : letters) merged_[letter] = letters.front();
  }
}

}  // namespace cubes
