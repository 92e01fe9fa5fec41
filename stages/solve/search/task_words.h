// The words that are worth laying in one task, and those of them that the search starts from.
#pragma once

#include <vector>

#include "solve/search/solver_state.h"
#include "solve/search/task.h"

namespace cubes {

class TaskWords {
 public:
  explicit TaskWords(SolverState& state) : state_(state) {}

  /// Fills the state's members for one task, but for the index. No grid of the task may have a word
  /// of more than `longest` letters. False if the bounds show that it has no grid.
  bool choose(const Task& task, int longest);

 private:
  const Rack& rack() const { return state_.rack; }
  void select_words(const Task& task, int longest);
  const Rack::Kind* first_kind(const Task& task);
  const Rack::Kind* scarcest_kind(Subrack hand) const;
  void spell_words(const Rack::Kind& first);
  void mark_rare_words(const Task& task);
  void put_avoided_words_last(const Task& task);
  bool find_required_words(const Task& task);

  /// Words, and the tiles that they take from the task's hand.
  struct Selected {
    const Anagrams* anagrams;
    Subrack taken;
  };

  SolverState& state_;
  std::vector<Selected> selected_;
  std::vector<Subrack> selected_tiles_;
};

}  // namespace cubes
