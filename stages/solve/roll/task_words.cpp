#include "solve/roll/selection_solver.h"

#include <algorithm>

namespace cubes {

bool TaskWords::choose(const Task& task, int longest) {
  state_.words.clear();
  state_.first_words = 0;
  state_.uncrossable = {};
  if (task.may_leave_tiles) {
    for (const Anagrams& word : state_.vocabulary.anagrams()) {
      state_.vocabulary.spell(word, word.subrack, state_.words);
    }
  } else {
    find_usable_words(task, std::min(longest, task.max_length));
    const Rack::Kind* const first = first_kind(task);
    if (first == nullptr) return false;
    spell_words(*first);
  }
  if (task.is_rare != nullptr) mark_rare_words(task);
  if (task.avoided != nullptr) put_avoided_words_last(task);
  return find_required_words(task);
}

/// Keeps the words that the bounds allow in a grid of the selection. Those that spend the fewest
/// blanks come first, since a blank is of most use for the last gap.
void TaskWords::find_usable_words(const Task& task, int longest) {
  usable_words_.clear();
  for (const Anagrams& word : state_.vocabulary.anagrams()) {
    if (word.length > longest) break;
    const auto suits = [&](const Omission& member) { return is_usable(word, task, member); };
    if (absl::c_none_of(task.selections(), suits)) continue;
    usable_words_.push_back({&word, *rack().take(task.selection, word.subrack)});
  }
  if (!rack().has_blank(task.selection) || !task.group.empty()) return;
  absl::c_stable_sort(usable_words_, [&](const UsableWord& a, const UsableWord& b) {
    return rack().blanks(a.taken) < rack().blanks(b.taken);
  });
}

bool TaskWords::is_usable(const Anagrams& word, const Task& task, const Omission& omission) const {
  const Subrack selection = task.selection - omission.tiles;
  const std::optional<Subrack> taken = rack().take(selection, word.subrack);
  if (!taken) return false;
  const int size = rack().size(selection);
  const int budget = task.budget - omission.penalty;
  if (state_.parts.least_loss(selection, size, *taken, word.length) >
      budget + state_.switches.leeway(Bound::kPartition))
    return false;
  CrossingsToCome most = state_.crossings.to_come({1, 0}, size - word.length);
  most.all = std::min<int>(most.all, task.most_crossings);
  const bool ask_counting = state_.game.rules.min_word > 2 && !rack().has_blank(selection);
  return most.possible &&
         (!ask_counting ||
          state_.levels.least_loss({0, rack().bits(*taken)}, rack().bits(selection - *taken),
                                   ~TileBits{}, most) <= budget);
}

/// The tile that grids grow from, or null if there can be no grid. One that is sure to be single
/// goes first, so that its loss is on the books from the start.
const Rack::Kind* TaskWords::first_kind(const Task& task) {
  TileBits common = ~TileBits{};
  for (const Omission& member : task.selections())
    common &= rack().bits(task.selection - member.tiles);
  const Rack::Kind* const scarcest = scarcest_kind(common);
  if (scarcest == nullptr || !task.group.empty() || state_.switches.off(Bound::kUncrossable))
    return scarcest;
  usable_tiles_.clear();
  for (const UsableWord& word : usable_words_) usable_tiles_.push_back(word.taken);
  const Uncrossable lost = find_uncrossable(rack(), task.selection, usable_tiles_);
  if (lost.value > task.budget + state_.switches.leeway(Bound::kUncrossable)) return nullptr;
  state_.uncrossable = lost;
  return lost.most_valuable != nullptr ? lost.most_valuable : scarcest;
}

/// Of these, the real tile that the usable words use least, or the blank if there is no other. Null
/// if they never use one. A short word counts for more, since it leaves more to search.
const Rack::Kind* TaskWords::scarcest_kind(TileBits tiles) const {
  std::array<std::uint64_t, kMaxRack> uses{};  // by tile
  for (const auto& [word, taken] : usable_words_) {
    const std::uint64_t count = std::uint64_t{word->words} << 2 * (kMaxDice - word->length);
    for (const int tile : Members(rack().bits(taken))) uses[tile] += count;
  }
  const Rack::Kind* scarcest = nullptr;
  std::uint64_t least = UINT64_MAX;
  const TileBits real = tiles & ~rack().blank_bits();
  for (const int tile : Members(real != 0 ? real : tiles)) {
    const Rack::Kind& kind = rack().kind_at(tile);
    if (kind.first == bit(tile) && uses[tile] < least) {
      least = uses[tile];
      scarcest = &kind;
    }
  }
  return least == 0 ? nullptr : scarcest;
}

void TaskWords::spell_words(const Rack::Kind& first) {
  const bool required =
      !state_.game.rules.required.empty() && !state_.switches.off(Bound::kRequired);
  for (const bool holds_first : {true, false}) {
    for (const auto& [word, taken] : usable_words_) {
      if ((required || rack().holds(taken, first)) != holds_first) continue;
      state_.vocabulary.spell(*word, taken, state_.words);
    }
    if (holds_first) state_.first_words = static_cast<int>(state_.words.size());
  }
}

/// Familiar words are tried first.
void TaskWords::mark_rare_words(const Task& task) {
  for (RackWord& word : state_.words) word.rare = (*task.is_rare)(word.letters());
  const auto others = state_.words.begin() + state_.first_words;
  const auto is_familiar = [](const RackWord& word) { return !word.rare; };
  std::stable_partition(state_.words.begin(), others, is_familiar);
  std::stable_partition(others, state_.words.end(), is_familiar);
}

void TaskWords::put_avoided_words_last(const Task& task) {
  std::vector<RackWord>& words = state_.words;
  const auto is_welcome = [&](const RackWord& word) { return !task.avoided->has(word.word); };
  const auto others = words.begin() + state_.first_words;
  const auto first_avoided = std::stable_partition(words.begin(), others, is_welcome);
  if (!task.without_avoided) return;
  state_.first_words = static_cast<int>(first_avoided - words.begin());
  std::erase_if(words, std::not_fn(is_welcome));
}

/// False if one is not among the task's words. The longest becomes the only first word.
bool TaskWords::find_required_words(const Task& task) {
  const std::vector<Word>& required = state_.game.rules.required;
  std::vector<RackWord>& words = state_.words;
  state_.required.clear();
  if (required.size() > kMaxDice) return false;  // no grid has so many words
  const bool has_true_words = !task.true_letters.required.empty();
  for (auto next = required.begin(); next != required.end(); ++next) {
    const Word& word = *next;
    // Two required words can merge into one. Without their true letters, the search cannot tell
    // them apart, so it asks for that word once, and unmerging then asks for both.
    if (!has_true_words && std::find(required.begin(), next, word) != next) continue;
    auto found = absl::c_find_if(words, [&](const RackWord& listed) {
      return listed.required < 0 && absl::c_equal(word, Letters(listed.word, listed.length));
    });
    if (found == words.end()) return false;
    if (has_true_words) {  // see agreement.h
      state_.first_words += static_cast<int>(found < words.begin() + state_.first_words);
      found = words.insert(found, RackWord(*found));
    }
    found->required = static_cast<std::int8_t>(state_.required.size());
    state_.required.push_back(*found);
  }
  if (required.empty() || state_.switches.off(Bound::kRequired)) return true;
  const auto required_length = [](const RackWord& word) {
    return word.required < 0 ? 0 : word.length;
  };
  const auto longest = absl::c_max_element(
      words, [&](const auto& a, const auto& b) { return required_length(a) < required_length(b); });
  std::rotate(words.begin(), longest, longest + 1);
  state_.first_words = 1;
  return true;
}

}  // namespace cubes
