// The words that are worth laying in one task, and those of them that the search starts from.
#include "solve/bounds/uncrossable.h"
#include "solve/roll/solver_state.h"

namespace cubes {
namespace {

class TaskWords {
 public:
  TaskWords(SolverState& state, const Task& task) : state_(state), task_(task) {}

  bool choose() {
    int longest = 0;
    int most_tiles = 0;
    for (const Omission& member : task_.selections()) {
      const Subrack selection = task_.selection - member.tiles;
      longest = std::max(longest, state_.longest_word(selection, task_.budget - member.penalty));
      most_tiles = std::max(most_tiles, rack_.size(selection));
    }
    words_.clear();
    state_.first_words = 0;
    state_.uncrossable = nullptr;
    if (task_.may_leave_tiles) {
      for (const Anagrams& word : state_.vocabulary.anagrams()) {
        state_.vocabulary.spell(word, words_);
      }
    } else {
      find_usable_words(std::min(longest, task_.max_length));
      const Rack::Kind* const first = scarcest_kind();
      if (first == nullptr || loses_too_much()) return false;
      spell_words(state_.uncrossable != nullptr ? *state_.uncrossable : *first);
    }
    if (task_.is_rare != nullptr) mark_rare_words();
    if (task_.avoided != nullptr) put_avoided_words_last();
    if (!find_required_words(most_tiles)) return false;
    state_.letter_sets = {task_.swaps != nullptr ? task_.swaps->stand_ins : task_.true_letters.sets,
                          task_.true_letters.required, state_.trie.arrays().letters.data()};
    // A first word needs no place in the index, and a word that crosses no other is a first word.
    const int crossing =
        state_.kept.empty() ? most_tiles + 1 - state_.game.rules.min_word : kMaxDice;
    state_.index.build(words_, crossing, rack_, task_.is_merged() ? &state_.letter_sets : nullptr);
    state_.candidates.resize(2 * Block::kWords * state_.index.pages());
    return true;
  }

 private:
  /// Keeps the words that the bounds allow in a grid of the selection. Those that spend the fewest
  /// blanks come first, since a blank is of most use for the last gap.
  [[gnu::flatten]] void find_usable_words(int longest) {
    for (const Anagrams& word : state_.vocabulary.anagrams()) {
      if (word.length > longest) break;
      const auto suits = [&](const Omission& member) { return is_usable(word, member); };
      if (absl::c_none_of(task_.selections(), suits)) continue;
      usable_words_.emplace_back(word).subrack = *rack_.take(task_.selection, word.subrack);
    }
    if (!rack_.has_blank(task_.selection) || !task_.group.empty()) return;
    absl::c_stable_sort(usable_words_, [&](const Anagrams& a, const Anagrams& b) {
      return rack_.blanks(a.subrack) < rack_.blanks(b.subrack);
    });
  }

  bool is_usable(const Anagrams& word, const Omission& omission) const {
    const Subrack selection = task_.selection - omission.tiles;
    const std::optional<Subrack> taken = rack_.take(selection, word.subrack);
    if (!taken) return false;
    const int size = rack_.size(selection);
    const int budget = task_.budget - omission.penalty;
    if (loss_by_parts(state_.partition, selection, size, *taken, word.length) >
        budget + state_.switches.leeway(Bound::kPartition))
      return false;
    CrossingsToCome most = state_.crossings.to_come({1, 0}, size - word.length);
    most.all = std::min<int>(most.all, task_.most_crossings);
    const bool ask_counting = state_.game.rules.min_word > 2 && !rack_.has_blank(selection);
    return most.possible && (!ask_counting || state_.levels.least_loss(
                                                  {0, rack_.bits(*taken)},
                                                  rack_.bits(selection - *taken), most) <= budget);
  }

  /// The tile that grids grow from: of those that every selection has, the real one that the usable
  /// words use least, or the blank if there is no other. Null if they never use it. A short word
  /// counts for more, since it leaves more to search.
  const Rack::Kind* scarcest_kind() const {
    TileBits tiles = ~TileBits{};
    for (const Omission& member : task_.selections())
      tiles &= rack_.bits(task_.selection - member.tiles);
    std::array<std::uint64_t, kMaxRack> uses{};  // by tile
    for (const Anagrams& word : usable_words_) {
      const std::uint64_t count = std::uint64_t{word.words} << 2 * (kMaxDice - word.length);
      for (const int tile : Members(rack_.bits(word.subrack))) uses[tile] += count;
    }
    const Rack::Kind* scarcest = nullptr;
    std::uint64_t least = UINT64_MAX;
    const TileBits real = tiles & ~rack_.blank_bits();
    for (const int tile : Members(real != 0 ? real : tiles)) {
      const Rack::Kind& kind = rack_.kind_at(tile);
      if (kind.first == bit(tile) && uses[tile] < least) {
        least = uses[tile];
        scarcest = &kind;
      }
    }
    return least == 0 ? nullptr : scarcest;
  }

  bool loses_too_much() {
    if (!task_.group.empty() || state_.switches.off(Bound::kUncrossable)) return false;
    const Uncrossable lost = find_uncrossable(rack_, task_.selection, usable_words_);
    state_.uncrossable = lost.most_valuable;
    return lost.value > task_.budget + state_.switches.leeway(Bound::kUncrossable);
  }

  void spell_words(const Rack::Kind& first) {
    const bool required =
        !state_.game.rules.required.empty() && !state_.switches.off(Bound::kRequired);
    for (const bool holds_first : {true, false}) {
      for (const Anagrams& word : usable_words_) {
        if ((required || rack_.holds(word.subrack, first)) == holds_first)
          state_.vocabulary.spell(word, words_);
      }
      if (holds_first) state_.first_words = static_cast<int>(words_.size());
    }
  }

  /// Familiar words are tried first.
  void mark_rare_words() {
    for (RackWord& word : words_) word.rare = (*task_.is_rare)(word.letters());
    const auto others = words_.begin() + state_.first_words;
    const auto is_familiar = [](const RackWord& word) { return !word.rare; };
    std::stable_partition(words_.begin(), others, is_familiar);
    std::stable_partition(others, words_.end(), is_familiar);
  }

  void put_avoided_words_last() {
    const auto is_welcome = [&](const RackWord& word) { return !task_.avoided->has(word.word); };
    const auto others = words_.begin() + state_.first_words;
    const auto first_avoided = std::stable_partition(words_.begin(), others, is_welcome);
    if (!task_.without_avoided) return;
    state_.first_words = static_cast<int>(first_avoided - words_.begin());
    std::erase_if(words_, std::not_fn(is_welcome));
  }

  /// False if one is not among the task's words. The longest becomes the only first word.
  bool find_required_words(int most_tiles) {
    const std::vector<Word>& required = state_.game.rules.required;
    state_.required.clear();
    if (required.size() > kMaxDice) return false;  // no grid has so many words
    const bool has_true_words = !task_.true_letters.required.empty();
    for (auto next = required.begin(); next != required.end(); ++next) {
      const Word& word = *next;
      // Two required words can merge into one. Without their true letters, the search cannot tell
      // them apart, so it asks for that word once, and unmerging then asks for both.
      if (!has_true_words && std::find(required.begin(), next, word) != next) continue;
      auto found = absl::c_find_if(words_, [&](const RackWord& listed) {
        return listed.required < 0 && absl::c_equal(word, Letters(listed.word, listed.length));
      });
      if (found == words_.end()) return false;
      if (has_true_words) {  // see agreement.h
        state_.first_words += static_cast<int>(found < words_.begin() + state_.first_words);
        found = words_.insert(found, RackWord(*found));
      }
      found->required = static_cast<std::int8_t>(state_.required.size());
      state_.required.push_back(*found);
    }
    if (required.empty() || state_.switches.off(Bound::kRequired)) return true;
    const int room = longest_beside(required, most_tiles, state_.switches);
    std::erase_if(words_,
                  [&](const RackWord& word) { return word.required < 0 && word.length > room; });
    const auto required_length = [](const RackWord& word) {
      return word.required < 0 ? 0 : word.length;
    };
    const auto longest = absl::c_max_element(words_, [&](const auto& a, const auto& b) {
      return required_length(a) < required_length(b);
    });
    std::rotate(words_.begin(), longest, longest + 1);
    state_.first_words = 1;
    return true;
  }

  SolverState& state_;
  const Task& task_;
  const Rack& rack_ = state_.rack;
  std::vector<RackWord>& words_ = state_.words;
  std::vector<Anagrams> usable_words_;  ///< With the tiles that they take from the selection.
};

}  // namespace

bool choose_words(SolverState& state, const Task& task) { return TaskWords(state, task).choose(); }

}  // namespace cubes
