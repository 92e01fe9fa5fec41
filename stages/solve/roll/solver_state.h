// All that the search keeps about the roll in hand. The memory is used again from roll to roll.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>
#include "solve/bounds/box.h"
#include "solve/bounds/parts.h"
#include "solve/bounds/patterns.h"
#include "solve/bounds/required.h"
#include "solve/bounds/shapes.h"
#include "solve/core/kept_tiles.h"
#include "solve/core/letter_tries.h"
#include "solve/roll/placements.h"
#include "solve/roll/task.h"

namespace cubes {

/// A way to lay a word, and the tiles that are left off the board after it.
struct alignas(16) Move {
  Placement placement;
  Subrack left;
};

/// What filling patterns has needed of a roll's words.
struct PatternWords {
  std::array<std::vector<RackWord>, kMaxDice + 1> by_length;
  LetterTries tries;
  /// Of the trie that reads the words of one length with their letters in this order.
  std::map<Word, std::uint32_t> roots;
};

struct SolverState {
  SolverState(Game game, Trie trie, const Switches& switches)
      : game(std::move(game)), trie(std::move(trie)), switches(switches) {}
  SolverState(const SolverState&) = delete;

  /// No grid of the selection, or of a part of it, that loses at most `budget` has a longer word.
  int longest_word(Subrack selection, int budget) const {
    const int size = rack.size(selection);
    int length = longest_beside(game.rules.required, size, switches);
    for (const Word& word : game.rules.required) length = std::max(length, word.size());
    length = std::min(length, size);
    if (const std::optional<Box>& box = game.rules.box) {
      length = std::min(length, std::max(box->rows, box->columns));
    }
    while (length >= game.rules.min_word &&
           levels.least_loss(rack.bits(selection), crossings.most(size, length)) > budget) {
      --length;
    }
    return length;
  }

  // For all rolls.
  const Game game;
  Trie trie;
  const Switches switches;
  const CrossingCounts crossings{game.rules.min_word, switches};
  const int narrow = narrow_side(game.rules, switches);
  Shapes shapes{game.rules};
  Patterns patterns{game.rules, crossings};

  // For one roll.
  std::int64_t nodes = 0;
  Rack rack;
  KeptTiles kept;
  ValueLevels levels;
  Vocabulary vocabulary{trie, game.rules, rack};
  PatternWords pattern_words;
  Partition partition{switches};
  Partition narrow_partition{
      switches};  ///< Of words up to `narrow` letters, if that is below kMaxDice.

  // For one task.
  std::vector<RackWord> words;     ///< Those worth laying.
  int first_words = 0;             ///< Every grid holds one of this many, at the front.
  std::vector<RackWord> required;  ///< Those that the rules require.
  WordLetterSets letter_sets;
  const Rack::Kind* uncrossable = nullptr;  ///< The most valuable such tile, if there is one.
  PlacementIndex index;
  std::vector<std::uint64_t> candidates;                  ///< Scratch space for two slots.
  std::array<std::vector<Move>, 2 * kMaxDice + 1> moves;  ///< For each depth.
  std::array<Group, 2 * kMaxDice + 1> groups;             ///< Likewise.
};

/// A way to do a task. It returns the budget from then on, or Task::kEnough if it was cut short.
using TaskSearch = absl::FunctionRef<int(SolverState&, const Task&)>;

/// The inner search: grows grids word by word, on the best vector instructions at hand.
int grow_grids(SolverState& state, const Task& task);
/// For that search: fills the state's members for one task. False if the bounds show that it has no
/// grid.
bool choose_words(SolverState& state, const Task& task);

/// The search for the grids of these patterns, letter by letter; see bounds/patterns.h. There must
/// be no kept tiles or required words.
int fill_patterns(SolverState& state, const Task& task, std::span<const Pattern> patterns);

}  // namespace cubes
