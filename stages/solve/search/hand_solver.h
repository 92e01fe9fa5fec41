// Answers "how can exactly these tiles be laid, losing at most this much?".
#pragma once

#include <cstdint>
#include <vector>

#include "solve/search/solver_state.h"

namespace cubes {

class HandSolver {
 public:
  HandSolver(const Game& game, const Trie& trie, const Switches& switches)
      : state_(game, trie, switches) {}

  /// Takes up a roll, whose subracks are the hands. No words are admitted yet.
  void load(const Roll& roll);
  const Game& game() const { return state_.game; }
  const Switches& switches() const { return state_.switches; }
  const Rack& rack() const { return state_.rack; }

  /// Admits the roll's words up to this length; all that follows is about grids of those words.
  /// Returns the number of their anagram classes.
  std::size_t admit(int longest);
  /// No grid of the hand that loses at most `budget` has a longer word.
  int longest_word(Subrack hand, int budget) const;

  /// Whether any word holds this kind of tile.
  bool can_use(const Rack::Kind& kind);
  /// No grid of the hand loses less.
  int least_loss(Subrack hand);
  void lay(const Task& task);

  /// Positions visited, over all rolls.
  std::uint64_t nodes() const { return state_.nodes; }

 private:
  void prepare();
  void select_words(const Task& task);
  const Rack::Kind* first_kind(const Task& task) const;
  const Rack::Kind* scarcest_kind(Subrack hand) const;
  void spell_words(const Rack::Kind& first);

  SolverState state_;
  std::size_t prepared_ = 0;  ///< How many anagram classes the partition knows, plus one.
  TileBits usable_ = 0;
  std::vector<const Anagrams*> selected_;
};

}  // namespace cubes
