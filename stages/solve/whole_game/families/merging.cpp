#include "solve/whole_game/families/merging.h"

#include <tuple>

#include "solve/core/letter_habits.h"

namespace cubes {

struct LetterGroup {
  int value;  ///< Of its first letter, which is its cheapest.
  bool vowels;
  std::size_t uses;
  std::vector<Letter> letters;
};

namespace {

/// A group for each letter that may be merged, the cheapest first.
std::vector<LetterGroup> single_letters(const Trie& trie, const Values& values,
                                        LetterSet rare_too = 0) {
  const std::vector<Word> words = trie.words(kShortWord);
  const LetterSet vowels = find_vowels(words);
  const PerLetter<std::size_t> uses = count_uses(words);
  const std::size_t total = absl::c_accumulate(uses, std::size_t{0});
  std::vector<LetterGroup> groups;
  for (Letter letter = 1; letter <= kMaxAlphabet; ++letter) {
    // A very rare letter fits far fewer places than its group would.
    constexpr int kOneIn = 150;
    if (!has(rare_too, letter) && uses[letter] * kOneIn <= total) continue;
    groups.push_back({values[letter], has(vowels, letter), uses[letter], {letter}});
  }
  absl::c_stable_sort(groups, [](const LetterGroup& a, const LetterGroup& b) {
    return std::tie(a.value, a.vowels) < std::tie(b.value, b.vowels);
  });
  return groups;
}

/// The values within a group differ by at most `tolerance`.
std::vector<LetterGroup> join(const std::vector<LetterGroup>& singles, int tolerance) {
  std::vector<LetterGroup> groups;
  for (const LetterGroup& single : singles) {
    const auto near = absl::c_find_if(groups, [&](const LetterGroup& group) {
      return group.vowels == single.vowels && single.value - group.value <= tolerance;
    });
    if (near == groups.end()) {
      groups.push_back(single);
    } else {
      near->uses += single.uses;
      near->letters.push_back(single.letters.front());
    }
  }
  return groups;
}

/// A vowel that only consonants equal in value, like the y of English, would be a group by itself.
/// That pays only where words of two letters can be laid, in which it is unlike any of them.
void count_lone_vowels_as_consonants(std::vector<LetterGroup>& singles) {
  for (LetterGroup& single : singles) {
    const auto equals = [&](bool vowels) {
      return absl::c_count_if(singles, [&](const LetterGroup& other) {
        return other.value == single.value && other.vowels == vowels;
      });
    };
    if (equals(true) == 1 && equals(false) > 0) single.vowels = false;
  }
}

/// Where most letters stand in some word of the shortest length, one that does not, like the c of
/// English, fits far fewer places than its group. Keeping it apart pays if a die offers it with no
/// other letter of its value, since the search would then always take it for a better one.
LetterSet odd_letters(const Trie& trie, const Game& game, const std::vector<LetterGroup>& singles) {
  LetterSet odd = 0;
  for (const LetterGroup& single : singles) odd |= bit(single.letters.front());
  odd &= ~letter_set(trie.words_of_length(game.rules.min_word));
  if (3 * count_bits(odd) > std::ssize(singles)) return 0;
  LetterSet alone = 0;
  for (const Die& die : game.dice) {
    for (const Letter face : die) {
      const auto rivals = [&](Letter other) {
        return !has(odd, other) && game.values[other] == game.values[face];
      };
      if (absl::c_none_of(die, rivals)) alone |= bit(face);
    }
  }
  return odd & alone;
}

}  // namespace

Merging::Merging() { absl::c_iota(merged_, 0); }

Merging::Merging(const Trie& trie, const Values& values, std::size_t most_groups)
    : Merging(join(single_letters(trie, values), 0), most_groups) {}

Merging Merging::for_families(const Trie& trie, const Game& game, int coarseness) {
  const LetterSet rare_too = coarseness > 0 ? bit(game.alphabet.size() + 1) - 1 : 0;
  std::vector<LetterGroup> singles = single_letters(trie, game.values, rare_too);
  if (game.rules.min_word > 2) count_lone_vowels_as_consonants(singles);
  const std::size_t few = std::max<std::size_t>(2, singles.size() * 3 / (5 + 3 * coarseness));
  int tolerance = 0;
  while (join(singles, tolerance).size() > few) ++tolerance;
  const LetterSet apart = coarseness > 0 ? 0 : odd_letters(trie, game, singles);
  std::erase_if(singles, [&](const LetterGroup& one) { return has(apart, one.letters.front()); });
  return {join(singles, tolerance), kMaxAlphabet};
}

Merging::Merging(std::vector<LetterGroup> groups, std::size_t most_groups) : Merging() {
  absl::c_stable_sort(groups,
                      [](const LetterGroup& a, const LetterGroup& b) { return a.uses > b.uses; });
  for (const LetterGroup& group : groups) {
    if (group.letters.size() < 2 || groups_.size() == most_groups) continue;
    groups_.push_back(group.letters);
    for (const Letter letter : group.letters) merged_[letter] = group.letters.front();
  }
}

}  // namespace cubes
