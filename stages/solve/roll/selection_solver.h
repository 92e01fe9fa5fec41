// Answers "how can exactly these tiles be laid, losing at most this much?".
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>
#include "solve/roll/solver_state.h"

namespace cubes {

class SelectionSolver {
 public:
  SelectionSolver(const Game& game, const Trie& trie, const Switches& switches)
      : state_(game, trie, switches) {}

  /// From the next roll on. What the solver has learnt of shapes stays.
  void use_words(const Trie& trie) { state_.trie = trie; }
  /// Takes up a roll, or the tiles of a group, whose subracks are the selections. No words are
  /// admitted yet. Every grid must hold the tiles of `keep`, lying as they do. Grids in which a
  /// blank reads as one of `not_on_blanks` are left out.
  void load(Letters tiles, const Grid& keep = {}, LetterSet not_on_blanks = 0);
  const Game& game() const { return state_.game; }
  const Switches& switches() const { return state_.switches; }
  const Rack& rack() const { return state_.rack; }
  const KeptTiles& kept() const { return state_.kept; }
  /// How many tiles of this kind are not kept.
  int spare(const Rack::Kind& kind) const {
    return count_bits(kind.bits() & ~rack().bits(kept().subrack));
  }

  /// No grid of the selection, or of a part of it, loses less, whatever the words.
  int counted_loss(Subrack selection) const;
  int longest_word(Subrack selection, int budget) const {
    return state_.longest_word(selection, budget);
  }

  /// Admits the roll's words up to this length; all that follows is about grids of those words.
  /// Returns how many they are.
  std::size_t admit(int longest);
  const std::vector<Anagrams>& anagrams() const { return state_.vocabulary.anagrams(); }
  /// Whether any word holds this kind of tile.
  bool can_use(const Rack::Kind& kind);
  /// No grid of the selection loses less.
  int least_loss(Subrack selection);
  /// Returns the budget from then on, or Task::kEnough if the task was cut short.
  int lay(Task task);

  // For scouts.h.
  /// Solvers of the same game, which it keeps.
  std::span<const std::unique_ptr<SelectionSolver>> others(int count);
  /// Takes up another's roll and words.
  void follow(const SelectionSolver& other);
  int run(const TaskSearch& search, const Task& task) { return search(state_, task); }
  void count_nodes(std::int64_t nodes) { state_.nodes += nodes; }

  /// Positions visited, since the roll was loaded.
  std::int64_t nodes() const { return state_.nodes; }

 private:
  void prepare();
  bool suits_patterns(const Task& task) const;
  bool fill_densest(Task& task);

  SolverState state_;
  Grid keep_;
  std::vector<std::unique_ptr<SelectionSolver>> others_;
  std::vector<Omission> group_;  ///< Those of a task's selections that may have a grid.
  int fewest_tiles_ = 0;         ///< Of any grid that holds the kept tiles.
  std::size_t prepared_ = 0;     ///< How many of the anagrams the partition knows, plus one.
  TileBits usable_ = 0;
};

// Choosing the unused tiles. What remains of the roll is a selection, all of which must be laid.

/// The selections of the solver's roll that could lose no more than an allowance.
struct Selections {
  /// Gets a selection and the loss for its unused tiles; returns whether to go on.
  using Visitor = std::function<bool(Subrack selection, int penalty)>;

  /// Visits them, the fullest first. If it visits them all, it returns the least loss above the
  /// allowance that any grid could have.
  static int visit(SelectionSolver& solver, int allowance, const Visitor& visitor) {
    Selections selections{solver, allowance, visitor};
    selections.choose(0, solver.rack().all(), 0);
    return selections.next;
  }

  bool choose(std::size_t kind, Subrack selection, int penalty) {
    // An unused tile may be one of the singles that the counting bound has charged for.
    if (const int least = std::max(penalty, counted + penalty - penalty / kUnusedFactor);
        least > allowance) {
      next = std::min(next, least);
      return true;
    }
    if (kind == solver.rack().kinds().size() || solver.game().rules.use_all) {
      if (selection == 0) return true;
      next = std::min(next, std::max(penalty + solver.least_loss(selection), allowance + 1));
      return visitor(selection, penalty);
    }
    const Rack::Kind& tile = solver.rack().kinds()[kind];
    const int spare = solver.spare(tile);
    for (int unused = solver.can_use(tile) ? 0 : tile.count; unused <= spare; ++unused) {
      const int cost = kUnusedFactor * unused * tile.value;
      if (!choose(kind + 1, selection - unused * tile.one, penalty + cost)) return false;
    }
    return true;
  }

  SelectionSolver& solver;
  int allowance;
  const Visitor& visitor;
  int counted = solver.counted_loss(solver.rack().all());
  int next = INT_MAX;
};

}  // namespace cubes
