#include "solve/roll/selection_solver.h"

#include "solve/bounds/bridges.h"
#include "solve/roll/scouts.h"

namespace cubes {

void SelectionSolver::load(Letters tiles, const Grid& keep, LetterSet not_on_blanks) {
  state_.rack.load(tiles, state_.game, state_.trie, not_on_blanks);
  keep_ = keep;
  state_.nodes = 0;
  state_.kept = keep.empty() ? KeptTiles() : KeptTiles(keep, rack());
  fewest_tiles_ = kept().empty() ? 0 : fewest_tiles(kept(), switches());
  state_.levels.load(rack());
  state_.vocabulary.clear();
  prepared_ = 0;
}

int SelectionSolver::counted_loss(Subrack selection) const {
  return state_.levels.least_loss(rack().bits(selection),
                                  state_.crossings.most(rack().size(selection)));
}

std::size_t SelectionSolver::admit(int longest) {
  state_.vocabulary.extend(longest);
  std::size_t words = 0;
  for (const Anagrams& some : anagrams()) words += some.words;
  return words;
}

/// Brings what depends on the words up to date.
void SelectionSolver::prepare() {
  if (prepared_ == anagrams().size() + 1) return;
  prepared_ = anagrams().size() + 1;
  const std::span<const Anagrams> words = anagrams();
  state_.pattern_words = {};
  state_.partition.fill(rack(), words);
  if (state_.narrow < kMaxDice) {
    const auto is_short = [&](const Anagrams& word) { return word.length <= state_.narrow; };
    state_.narrow_partition.fill(rack(), words.first(absl::c_count_if(words, is_short)));
  }
  usable_ = 0;
  for (const Anagrams& word : words) usable_ |= rack().bits(word.subrack);
}

bool SelectionSolver::can_use(const Rack::Kind& kind) {
  prepare();
  return (usable_ & kind.first) != 0;
}

int SelectionSolver::least_loss(Subrack selection) {
  prepare();
  const int size = rack().size(selection);
  const std::optional<Box>& box = game().rules.box;
  if (size < fewest_tiles_ || !rack().holds(selection, kept().subrack)) return kNoGrid;
  if (box && size > box->rows * box->columns) return kNoGrid;
  if (state_.crossings.most(size) == 0 && !state_.vocabulary.spells_a_word(selection))
    return kNoGrid;
  int least = std::max(counted_loss(selection), loss_by_parts(state_.partition, selection, size) -
                                                    switches().leeway(Bound::kPartition));
  if (state_.narrow < kMaxDice) {
    const int lines = (size + state_.narrow - 1) / std::max(state_.narrow, 1);
    least = std::max(least, state_.partition.loss(selection, 0) +
                                state_.narrow_partition.loss(selection, lines) -
                                switches().leeway(Bound::kPartition));
  }
  for (const Word& required : game().rules.required) {
    const std::optional<Subrack> word = rack().take(selection, required);
    if (!word) return kNoGrid;
    least =
        std::max(least, loss_with_word(rack(), state_.partition, {selection, selection}, *word) -
                            switches().leeway(Bound::kRequired));
  }
  return least;
}

int SelectionSolver::lay(Task task) {
  prepare();
  if (rack().size(task.selection) < fewest_tiles_) return task.budget;
  if (switches().off(Bound::kAgreement)) task.true_letters = {};
  const auto has_no_grid = [&](const Omission& member) {
    return !task.may_leave_tiles &&
           least_loss(task.selection - member.tiles) + member.penalty > task.budget;
  };
  group_.clear();
  absl::c_remove_copy_if(task.selections(), std::back_inserter(group_), has_no_grid);
  if (!task.group.empty()) task.group = group_;
  if (group_.empty() || !fill_densest(task)) return task.budget;
  return share_task(*this, task, grow_grids);
}

std::span<const std::unique_ptr<SelectionSolver>> SelectionSolver::others(int count) {
  while (std::ssize(others_) < count) {
    others_.push_back(std::make_unique<SelectionSolver>(game(), state_.trie, switches()));
  }
  return others_;
}

void SelectionSolver::follow(const SelectionSolver& other) {
  const Roll roll = other.rack().faces(other.rack().all());
  if (roll != rack().faces(rack().all()) || keep_ != other.keep_ ||
      state_.vocabulary.length() > other.state_.vocabulary.length())
    load(roll, other.keep_);
  admit(other.state_.vocabulary.length());
  prepare();
}

/// Either search is right for any selection. Filling is the quicker where the difficulty lies in
/// the shape. With awkward letters it lies in splitting the tiles, which only the other search
/// sees.
bool SelectionSolver::suits_patterns(const Task& task) const {
  constexpr int kShortestWord = 4;  // shorter ones have too many patterns
  constexpr int kMostBlanks = 4;
  const bool plain =
      kept().empty() && game().rules.required.empty() && !task.is_merged() && task.group.empty();
  return plain && !switches().off(Bound::kPatterns) && game().rules.min_word >= kShortestWord &&
         task.selection == rack().all() && rack().blanks(task.selection) <= kMostBlanks &&
         state_.partition.loss(task.selection, 0) == 0;
}

/// The pattern bound. Leaves the task with the grids that cross less often; false if it has none.
bool SelectionSolver::fill_densest(Task& task) {
  if (!suits_patterns(task)) return true;
  const int size = rack().size(task.selection);
  for (task.most_crossings = std::min(size, state_.crossings.most(size));; --task.most_crossings) {
    const int counted = state_.levels.least_loss(rack().bits(task.selection), task.most_crossings);
    if (counted > task.budget) return false;
    const auto& patterns = state_.patterns.with(size, task.most_crossings);
    if (!patterns) return true;
    task.budget = share_task(*this, task, [&](SolverState& state, const Task& own) {
      return fill_patterns(state, own, *patterns);
    });
  }
}

}  // namespace cubes
