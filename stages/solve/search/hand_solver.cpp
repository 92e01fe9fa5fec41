#include "solve/search/hand_solver.h"

#include <algorithm>

#include "solve/bounds/length.h"
#include "solve/bounds/uncrossable.h"
#include "solve/search/grow.h"

namespace cubes {

void HandSolver::load(const Roll& roll) {
  state_.rack.load(roll, state_.game, state_.trie);
  state_.vocabulary.clear();
  prepared_ = 0;
}

std::size_t HandSolver::admit(int longest) {
  state_.vocabulary.extend(longest);
  return state_.vocabulary.anagrams().size();
}

int HandSolver::longest_word(Subrack hand, int budget) const {
  return cubes::longest_word(CheapestTiles(rack(), hand), budget, state_.game.rules.min_word,
                             state_.switches);
}

/// Brings what depends on the words up to date.
void HandSolver::prepare() {
  const std::vector<Anagrams>& words = state_.vocabulary.anagrams();
  if (prepared_ == words.size() + 1) return;
  prepared_ = words.size() + 1;
  state_.partition.fill(rack(), words);
  usable_ = 0;
  for (const Anagrams& word : words) usable_ |= rack().bits(word.subrack);
}

bool HandSolver::can_use(const Rack::Kind& kind) {
  prepare();
  return (usable_ & kind.first) != 0;
}

int HandSolver::least_loss(Subrack hand) {
  prepare();
  const int least = state_.parts.least_loss(hand, rack().size(hand));
  return std::max(0, least - state_.switches.leeway(Bound::kPartition));
}

void HandSolver::lay(const Task& task) {
  if (least_loss(task.hand) > task.budget) return;
  select_words(task);
  const Rack::Kind* const first = first_kind(task);
  if (first == nullptr) return;
  spell_words(*first);
  state_.placements.build(state_.words, rack());
  state_.candidates.resize(2 * (state_.words.size() * kMaxDice / Block::kBits + 1));
  grow_grids(state_, task);
}

/// Keeps the words that the bounds allow in a grid of the hand. Those that spend the fewest blanks
/// come first, since a blank is of most use for the last gap.
void HandSolver::select_words(const Task& task) {
  const PartCounter& parts = state_.parts;
  const Subrack hand = task.hand;
  const int size = rack().size(task.hand);
  const int longest = longest_word(task.hand, task.budget);
  const int allowed = task.budget + state_.switches.leeway(Bound::kPartition);
  selected_.clear();
  for (const Anagrams& word : state_.vocabulary.anagrams()) {
    if (word.length > longest || parts.loss(hand, word.length) + parts.loss(hand, 0) > allowed)
      break;
    if (rack().holds(hand, word.subrack) && parts.least_loss(hand, size, word) <= allowed) {
      selected_.push_back(&word);
    }
  }
  if (rack().blanks(task.hand) == 0) return;
  std::stable_sort(selected_.begin(), selected_.end(), [&](const Anagrams* a, const Anagrams* b) {
    return rack().blanks(a->subrack) < rack().blanks(b->subrack);
  });
}

/// The tile that grids grow from, or null if there can be no grid. One that is sure to be single
/// goes first, so that its loss is on the books from the start.
const Rack::Kind* HandSolver::first_kind(const Task& task) const {
  const Rack::Kind* const scarcest = scarcest_kind(task.hand);
  if (scarcest == nullptr || state_.switches.off(Bound::kUncrossable)) return scarcest;
  const Uncrossable lost = find_uncrossable(rack(), task.hand, selected_);
  if (lost.value > task.budget + state_.switches.leeway(Bound::kUncrossable)) return nullptr;
  return lost.highest != nullptr ? lost.highest : scarcest;
}

/// The hand's kind of tile that the selected words use least; null if they never use one. A short
/// word counts for more, since it leaves more to search.
const Rack::Kind* HandSolver::scarcest_kind(Subrack hand) const {
  std::array<std::uint64_t, kMaxDice> letters{};  // in all words, by tile
  for (const Anagrams* anagrams : selected_) {
    const std::uint64_t count = std::uint64_t{state_.trie.anagrams(*anagrams->node).size()}
                                << 2 * (kMaxDice - anagrams->length);
    const TileBits tiles = rack().bits(anagrams->subrack);
    for (int tile = 0; tile < kMaxDice; ++tile) letters[tile] += has(tiles, tile) ? count : 0;
  }
  const Rack::Kind* scarcest = nullptr;
  std::uint64_t least = UINT64_MAX;
  for (const int tile : Members(rack().bits(hand))) {
    const Rack::Kind& kind = rack().kinds()[rack().kind_at(tile)];
    if (kind.first == only(tile) && letters[tile] < least) {
      least = letters[tile];
      scarcest = &kind;
    }
  }
  return least == 0 ? nullptr : scarcest;
}

void HandSolver::spell_words(const Rack::Kind& first) {
  state_.words.clear();
  for (const bool holds_first : {true, false}) {
    for (const Anagrams* anagrams : selected_) {
      if (rack().holds(anagrams->subrack, first) != holds_first) continue;
      state_.vocabulary.spell(*anagrams, state_.words);
    }
    if (holds_first) state_.first_words = static_cast<int>(state_.words.size());
  }
}

}  // namespace cubes
