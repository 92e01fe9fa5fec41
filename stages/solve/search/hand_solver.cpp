#include "solve/search/hand_solver.h"

#include <algorithm>

#include "solve/bounds/bridges.h"
#include "solve/bounds/required.h"
#include "solve/bounds/uncrossable.h"
#include "solve/search/fill.h"
#include "solve/search/grow.h"

namespace cubes {

void HandSolver::load(const Roll& roll, const Grid& keep, LetterSet not_on_blanks) {
  state_.rack.load(roll, state_.game, state_.trie, not_on_blanks);
  state_.kept.load(keep, rack());
  fewest_tiles_ = kept().empty() ? 0 : fewest_tiles(kept(), switches());
  state_.levels.load(rack());
  state_.vocabulary.clear();
  prepared_ = 0;
  required_.clear();
  for (const Word& word : game().rules.required) required_.push_back(rack().take(word));
}

int HandSolver::counted_loss(Subrack hand) const {
  return state_.levels.least_loss(rack().bits(hand), state_.crossings.most(rack().size(hand)));
}

int HandSolver::longest_word(Subrack hand, int budget) const {
  const int least = game().rules.min_word;
  const int size = rack().size(hand);
  const auto loss = [&](int length) {
    return state_.levels.least_loss(rack().bits(hand), state_.crossings.most(size, length));
  };
  int length = size;
  if (const std::optional<Box>& box = game().rules.box) {
    length = std::min(length, std::max(box->rows, box->columns));
  }
  while (length >= least && loss(length) > budget) --length;
  return length;
}

std::size_t HandSolver::admit(int longest) {
  state_.vocabulary.extend(longest);
  std::size_t words = 0;
  for (const Anagrams& some : anagrams()) words += some.words;
  return words;
}

/// Brings what depends on the words up to date.
void HandSolver::prepare() {
  if (prepared_ == anagrams().size() + 1) return;
  prepared_ = anagrams().size() + 1;
  state_.tries.clear();
  least_by_pattern_.clear();
  state_.partition.fill(rack(), anagrams());
  if (state_.narrow < kMaxDice) {
    const auto is_short = [&](const Anagrams& word) { return word.length <= state_.narrow; };
    const auto count = std::count_if(anagrams().begin(), anagrams().end(), is_short);
    state_.narrow_partition.fill(rack(), std::span(anagrams()).first(count));
  }
  usable_ = 0;
  for (const Anagrams& word : anagrams()) usable_ |= rack().bits(word.subrack);
}

bool HandSolver::can_use(const Rack::Kind& kind) {
  prepare();
  return (usable_ & kind.first) != 0;
}

int HandSolver::least_loss(Subrack hand) {
  prepare();
  const int size = rack().size(hand);
  const std::optional<Box>& box = game().rules.box;
  if (size < fewest_tiles_ || !rack().holds(hand, kept().subrack())) return kNoGrid;
  if (box && size > box->rows * box->columns) return kNoGrid;
  if (state_.crossings.most(size) == 0 && !state_.vocabulary.spells_a_word(hand)) return kNoGrid;
  int least = std::max(counted_loss(hand),
                       state_.parts.least_loss(hand, size) - switches().leeway(Bound::kPartition));
  if (state_.narrow < kMaxDice) {
    const int lines = (size + state_.narrow - 1) / std::max(state_.narrow, 1);
    least = std::max(least, state_.parts.loss(hand, 0) + state_.narrow_parts.loss(hand, lines) -
                                switches().leeway(Bound::kPartition));
  }
  for (const std::optional<Subrack>& word : required_) {
    if (!word) return kNoGrid;
    least = std::max(least, loss_with_word(rack(), state_.partition, {hand, hand}, *word) -
                                switches().leeway(Bound::kRequired));
  }
  return least;
}

bool HandSolver::lay(Task task) {
  if (!task.may_leave_tiles && (least_loss(task.hand) > task.budget || !fill_densest(task)))
    return true;
  if (!choose_words(task)) return true;
  if (task.is_rare != nullptr) mark_rare_words(task);
  if (!find_required_words(task)) return true;
  // A first word needs no place in the index, and a word that crosses no other is a first word.
  const int crossing = rack().size(task.hand) + 1 - game().rules.min_word;
  state_.index.build(state_.words, kept().empty() ? crossing : kMaxDice, rack());
  state_.candidates.resize(2 * Block::kWords * state_.index.most_pages());
  return grow_grids(state_, task);
}

/// The pattern bound. Leaves the task with the grids that cross less often; false if it has none.
bool HandSolver::fill_densest(Task& task) {
  // Shorter words have too many patterns, and the filler knows no notes.
  const bool pays = game().rules.min_word >= 4 && task.true_letters.notes.empty();
  if (!pays || !kept().empty() || !required_.empty() || switches().off(Bound::kPatterns))
    return true;
  const int size = rack().size(task.hand);
  for (task.most_crossings = std::min(size, state_.crossings.most(size));; --task.most_crossings) {
    const int counted = state_.levels.least_loss(rack().bits(task.hand), task.most_crossings);
    if (counted > task.budget) return false;
    const auto& patterns = state_.patterns.with(size, task.most_crossings);
    if (!patterns) return true;
    int& least = least_by_pattern_[{task.hand, task.most_crossings}];
    if (least > task.budget) continue;
    const Filled filled = fill_patterns(state_, task, *patterns);
    task.budget = filled.budget;
    least = std::max(least, filled.least_loss);
  }
}

/// Lists the words that are worth laying. False if the bounds show that the task has no grid.
bool HandSolver::choose_words(const Task& task) {
  state_.words.clear();
  if (task.may_leave_tiles) {
    prepare();
    for (const Anagrams& word : anagrams())
      state_.vocabulary.spell(word, word.subrack, state_.words);
    return rack().size(task.hand) >= fewest_tiles_;
  }
  select_words(task);
  const Rack::Kind* const first = first_kind(task);
  if (first != nullptr) spell_words(*first);
  return first != nullptr;
}

void HandSolver::mark_rare_words(const Task& task) {
  for (RackWord& word : state_.words) word.rare = (*task.is_rare)(word.letters());
}

/// Keeps the words that the bounds allow in a grid of the hand. Those that spend the fewest blanks
/// come first, since a blank is of most use for the last gap.
void HandSolver::select_words(const Task& task) {
  const PartCounter& parts = state_.parts;
  const Subrack hand = task.hand;
  const int size = rack().size(hand);
  const int longest = std::min(longest_word(hand, task.budget), task.max_length);
  const int allowed = task.budget + switches().leeway(Bound::kPartition);
  const bool ask_counting = game().rules.min_word > 2 && !rack().has_blank(hand);
  selected_.clear();
  for (const Anagrams& word : anagrams()) {
    if (word.length > longest || parts.loss(hand, word.length) + parts.loss(hand, 0) > allowed)
      break;
    const std::optional<Subrack> taken = rack().take(hand, word.subrack);
    if (!taken || parts.least_loss(hand, size, *taken, word.length) > allowed) continue;
    CrossingsToCome most = state_.crossings.to_come({1, 0}, size - word.length);
    most.all = std::min<int>(most.all, task.most_crossings);
    if (!most.possible) continue;
    if (ask_counting &&
        state_.levels.least_loss({0, rack().bits(*taken)}, rack().bits(hand - *taken), ~TileBits{},
                                 most) > task.budget)
      continue;
    selected_.push_back({&word, *taken});
  }
  if (!rack().has_blank(hand)) return;
  std::stable_sort(selected_.begin(), selected_.end(), [&](const Selected& a, const Selected& b) {
    return rack().blanks(a.taken) < rack().blanks(b.taken);
  });
}

/// The tile that grids grow from, or null if there can be no grid. One that is sure to be single
/// goes first, so that its loss is on the books from the start.
const Rack::Kind* HandSolver::first_kind(const Task& task) {
  const Rack::Kind* const scarcest = scarcest_kind(task.hand);
  if (scarcest == nullptr || switches().off(Bound::kUncrossable)) return scarcest;
  selected_tiles_.clear();
  for (const Selected& word : selected_) selected_tiles_.push_back(word.taken);
  const Uncrossable lost = find_uncrossable(rack(), task.hand, selected_tiles_);
  if (lost.value > task.budget + switches().leeway(Bound::kUncrossable)) return nullptr;
  state_.uncrossable = lost.tiles;
  return lost.most_valuable != nullptr ? lost.most_valuable : scarcest;
}

/// The hand's real tile that the selected words use least, or the blank if it has no other. Null if
/// they never use one. A short word counts for more, since it leaves more to search.
const Rack::Kind* HandSolver::scarcest_kind(Subrack hand) const {
  std::array<std::uint64_t, kMaxDice> uses{};  // by tile
  for (const auto& [word, taken] : selected_) {
    const std::uint64_t count = std::uint64_t{word->words} << 2 * (kMaxDice - word->length);
    const TileBits tiles = rack().bits(taken);
    for (int tile = 0; tile < kMaxDice; ++tile) uses[tile] += has(tiles, tile) ? count : 0;
  }
  const Rack::Kind* scarcest = nullptr;
  std::uint64_t least = UINT64_MAX;
  const TileBits real = rack().bits(hand) & ~rack().blank_bits();
  for (const int tile : Members(real != 0 ? real : rack().bits(hand))) {
    const Rack::Kind& kind = rack().kind_at(tile);
    if (kind.first == bit(tile) && uses[tile] < least) {
      least = uses[tile];
      scarcest = &kind;
    }
  }
  return least == 0 ? nullptr : scarcest;
}

void HandSolver::spell_words(const Rack::Kind& first) {
  for (const bool holds_first : {true, false}) {
    for (const auto& [word, taken] : selected_) {
      if (rack().holds(taken, first) != holds_first) continue;
      state_.vocabulary.spell(*word, taken, state_.words);
    }
    if (holds_first) state_.first_words = static_cast<int>(state_.words.size());
  }
}

/// False if one is not among the task's words. The longest becomes the only first word.
bool HandSolver::find_required_words(const Task& task) {
  const std::vector<Word>& required = game().rules.required;
  std::vector<RackWord>& words = state_.words;
  state_.required.clear();
  if (required.size() > kMaxDice) return false;  // no grid has so many words
  for (const Word& word : required) {
    auto found = std::find_if(words.begin(), words.end(), [&](const RackWord& listed) {
      return listed.required < 0 &&
             std::equal(word.begin(), word.end(), listed.word, listed.word + listed.length);
    });
    if (found == words.end()) return false;
    if (!task.true_letters.required.empty()) {  // see agreement.h
      state_.first_words += static_cast<int>(found < words.begin() + state_.first_words);
      found = words.insert(found, RackWord(*found));
    }
    found->required = static_cast<std::int8_t>(state_.required.size());
    state_.required.push_back(found->subrack);
  }
  if (required.empty() || switches().off(Bound::kRequired)) return true;
  const auto required_length = [](const RackWord& word) {
    return word.required < 0 ? 0 : word.length;
  };
  std::iter_swap(words.begin(),
                 std::max_element(words.begin(), words.end(), [&](const auto& a, const auto& b) {
                   return required_length(a) < required_length(b);
                 }));
  state_.first_words = 1;
  return true;
}

}  // namespace cubes
