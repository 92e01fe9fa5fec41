// Answers "how can exactly these tiles be laid, losing at most this much?".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "solve/search/solver_state.h"
#include "solve/search/task.h"
#include "solve/search/task_words.h"

namespace cubes {

class HandSolver {
 public:
  HandSolver(const Game& game, const Trie& trie, const Switches& switches)
      : state_(game, trie, switches) {}

  /// From the next roll on. What the solver has learnt of shapes stays.
  void use_words(const Trie& trie) { state_.trie = trie; }
  /// Takes up a roll, whose subracks are the hands. No words are admitted yet. Every grid must
  /// hold the tiles of `keep`, lying as they do. Grids in which a blank reads as one of
  /// `not_on_blanks` are left out.
  void load(const Roll& roll, const Grid& keep = {}, LetterSet not_on_blanks = 0);
  const Game& game() const { return state_.game; }
  const Switches& switches() const { return state_.switches; }
  const Rack& rack() const { return state_.rack; }
  const KeptTiles& kept() const { return state_.kept; }
  /// How many tiles of this kind are not kept.
  int spare(const Rack::Kind& kind) const {
    return count_tiles(kind.bits() & ~rack().bits(kept().subrack()));
  }

  /// No grid of the hand, or of a part of it, loses less, whatever the words.
  int counted_loss(Subrack hand) const;
  /// No such grid that loses at most `budget` has a longer word.
  int longest_word(Subrack hand, int budget) const;

  /// Admits the roll's words up to this length; all that follows is about grids of those words.
  /// Returns how many they are.
  std::size_t admit(int longest);
  const std::vector<Anagrams>& anagrams() const { return state_.vocabulary.anagrams(); }
  /// Whether any word holds this kind of tile.
  bool can_use(const Rack::Kind& kind);
  /// No grid of the hand loses less.
  int least_loss(Subrack hand);
  /// False if the search word by word ran out of steps.
  bool lay(Task task);

  /// Positions visited, over all rolls.
  std::uint64_t nodes() const { return state_.nodes; }

 private:
  void prepare();
  bool suits_patterns(const Task& task) const;
  bool fill_densest(Task& task);

  SolverState state_;
  TaskWords words_{state_};
  std::vector<std::optional<Subrack>> required_;  ///< The tiles of each required word.
  std::vector<Anagrams> beside_required_;
  int fewest_tiles_ = 0;      ///< Of any grid that holds the kept tiles.
  std::size_t prepared_ = 0;  ///< How many of the anagrams the partition knows, plus one.
  TileBits usable_ = 0;
  /// By number of crossings: filling has shown that no such grid of all the tiles loses less.
  std::array<int, kMaxDice + 1> least_by_pattern_{};
};

}  // namespace cubes
