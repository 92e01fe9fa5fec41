#include "solve/whole_game/families/unmerge.h"

#include <cstring>

namespace cubes {
namespace {

/// A word's place in the grid.
struct WordPlace {
  std::vector<int> tiles;  ///< In reading order.
  unsigned cells = 0;      ///< The same, a bit each.
  const std::vector<Word>* words = nullptr;
  const Word* chosen = nullptr;
  unsigned required = 0;  ///< The required words that are among `words`, a bit each.
};

std::vector<WordPlace> runs_of(const Grid& grid, const MergedWords& words, const Rules& rules) {
  std::vector<WordPlace> runs;
  for (std::vector<int>& tiles : grid.runs()) {
    WordPlace& run = runs.emplace_back(WordPlace{std::move(tiles)});
    Word word;
    for (const int tile : run.tiles) {
      run.cells |= bit(tile);
      word.push_back(grid.tiles()[tile].letter);
    }
    run.words = &words.behind(word);
    for (std::size_t i = 0; i < rules.required.size(); ++i) {
      if (words.merging()(rules.required[i]) == word) run.required |= bit(i);
    }
  }
  return runs;
}

/// Orders the runs so that each has few words left once those before it are chosen.
void order(std::vector<WordPlace>& runs) {
  unsigned known = 0;
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    const auto choices = [&](const WordPlace& other) {
      const std::size_t words = other.required != 0 ? 1 : other.words->size();
      return (words << kMaxDice) >> 2 * std::popcount(other.cells & known);
    };
    std::iter_swap(run,
                   std::min_element(run, runs.end(), [&](const WordPlace& a, const WordPlace& b) {
                     return choices(a) < choices(b);
                   }));
    known |= run->cells;
  }
}

/// The letters of a run that are chosen already, in a form that is compared with a word at once.
struct Stencil {
  Stencil(const WordPlace& run, const std::vector<Tile>& tiles, unsigned known) {
    for (int i = 0; i < std::ssize(run.tiles); ++i) {
      mask[i] = has(known, run.tiles[i]) ? 0xff : 0;
      letters[i] = tiles[run.tiles[i]].letter;
    }
  }

  bool matches(const Word& word) const {
    return ((pack(word.data()) ^ pack(letters.data())) & pack(mask.data())) == 0;
  }

  static __uint128_t pack(const Letter* letters) {
    __uint128_t packed = 0;
    static_assert(sizeof(packed) == kMaxDice);
    std::memcpy(&packed, letters, sizeof(packed));
    return packed;
  }

  std::array<Letter, kMaxDice> mask{};
  std::array<Letter, kMaxDice> letters{};
};

struct TrueWordChooser {
  /// Chooses a word for each run from `next` on; false once the visitor has had enough.
  bool fill(std::size_t next, unsigned known) {
    if (!can_have_required(next) || !unmerging.viable(tiles, known)) return true;
    if (next == runs.size()) return unmerging.visit(tiles);
    WordPlace& run = runs[next];
    const Stencil stencil(run, tiles, known);
    for (const Word& word : *run.words) {
      if (!stencil.matches(word) || (rules.no_repeats && is_chosen(word, next))) continue;
      for (int i = 0; i < word.size(); ++i) tiles[run.tiles[i]].letter = word[i];
      run.chosen = &word;
      if (!fill(next + 1, known | run.cells)) return false;
    }
    return true;
  }

  /// Whether each required word is chosen already, or has a run from `next` on that it fits.
  bool can_have_required(std::size_t next) const {
    for (std::size_t word = 0; word < rules.required.size(); ++word) {
      bool found = false;
      for (std::size_t i = 0; i < runs.size() && !found; ++i) {
        found =
            has(runs[i].required, word) && (i >= next || *runs[i].chosen == rules.required[word]);
      }
      if (!found) return false;
    }
    return true;
  }

  bool is_chosen(const Word& word, std::size_t before) const {
    return std::any_of(runs.begin(), runs.begin() + before,
                       [&](const WordPlace& run) { return run.chosen == &word; });
  }

  std::vector<Tile> tiles;
  std::vector<WordPlace> runs;
  const Rules& rules;
  const Unmerging& unmerging;
};

}  // namespace

void unmerge(const Grid& merged, const MergedWords& words, const Rules& rules,
             const Unmerging& unmerging) {
  if (rules.required.size() > kMaxDice) return;  // no grid has so many words
  std::vector<WordPlace> runs = runs_of(merged, words, rules);
  order(runs);
  TrueWordChooser{merged.tiles(), std::move(runs), rules, unmerging}.fill(0, 0);
}

}  // namespace cubes
