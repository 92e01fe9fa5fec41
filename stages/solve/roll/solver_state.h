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
  SolverState& operator=(const SolverState&) = delete;

  // For all rolls.
  const Game game;
  Trie trie;
  const Switches switches;
  const CrossingCounts crossings{game.rules.min_word, switches};
  const int narrow = narrow_side(game.rules, switches);
  Shapes shapes{game.rules};
  Patterns patterns{game.rules, crossings};
  std::uint64_t nodes = 0;

  // For one roll.
  Rack rack;
  KeptTiles kept;
  ValueLevels levels;
  Vocabulary vocabulary{trie, game.rules, rack};
  PatternWords pattern_words;
  Partition partition;
  Partition narrow_partition;  ///< Of words up to `narrow` letters, if that is below kMaxDice.
  PartCounter parts{partition, switches};
  PartCounter narrow_parts{narrow_partition, switches};

  // For one task.
  std::vector<RackWord> words;     ///< Those worth laying.
  int first_words = 0;             ///< Every grid holds one of this many, at the front.
  std::vector<RackWord> required;  ///< Those that the rules require.
  WordLetterSets letter_sets;
  PlacementIndex index;
  std::vector<std::uint64_t> candidates;                  ///< Scratch space for two slots.
  std::array<std::vector<Move>, 2 * kMaxDice + 1> moves;  ///< For each depth.
  std::array<Group, 2 * kMaxDice + 1> groups;             ///< Likewise.
};

/// Fills the state's members for one task, but for the index. No grid of the task may have a word
/// of more than `longest` letters. False if the bounds show that it has no grid.
bool choose_words(SolverState& state, const Task& task, int longest);

// The inner search: grows grids word by word.

/// Does the task with the words and the index of `state`, on the best vector instructions at hand.
/// False if it ran out of steps.
bool grow_grids(SolverState& state, const Task& task);

// The search for the grids of given patterns, letter by letter; see bounds/patterns.h.

struct Filled {
  int budget;      ///< From then on.
  int least_loss;  ///< No grid of the patterns loses less, even if the search was cut short.
};

/// Does the task for the grids of these patterns. There must be no kept tiles or required words.
Filled fill_patterns(SolverState& state, const Task& task, std::span<const Pattern> patterns);

}  // namespace cubes
