#include "solve/big_hand/by_rows.h"

#include <climits>
#include <tuple>
#include "solve/core/letter_habits.h"

namespace cubes::big {

ByRows::ByRows(SearchState& state, BestSoFar& so_far, const Pile& tiles)
    : state_(state), so_far_(so_far), tiles_(tiles), steps_for_width_(1000 * (tiles.size() + 1)) {
  std::vector<Word> words;
  state.words.for_each({}, tiles, std::min(kLongest, state.game.rules.min_word + 3),
                       [&](Letters word) {
                         words.emplace_back(word);
                         is_rare_.push_back(static_cast<int>(state.is_rare(word)));
                         return true;
                       });
  state.work.add(40 * words.size());
  vowels_ = find_vowels(words);
  trie_.add(words);
}

/// No one setting suits all hands, so each search draws its own.
void ByRows::draw_settings(std::uint64_t steps) {
  constexpr std::uint64_t kMostStairs = 100'000;  // in all beams, which then take under 64 MB
  Random& random = state_.random;
  overhang_ = state_.game.rules.min_word - random.below(2);
  width_ = std::clamp<std::uint64_t>(steps / steps_for_width_ / overhang_ / overhang_, 4,
                                     kMostStairs / (tiles_.size() + 1));
  loss_weight_ = 12 << random.below(4);
  for (const int face : tiles_.faces()) {
    const int rarity = face == kBlank ? -64 : 96 - log16(state_.words.share(face));
    awkwardness_[face] = rarity * 7 / 4 + random.below(12);
  }
}

void ByRows::search(std::uint64_t steps, Aim aim) {
  draw_settings(steps);
  const Faults& best = *so_far_.best();
  state_.table.reset({});
  other_loss_ = state_.table.loss() - kUnusedFactor * value_;
  ties_ = static_cast<int>(aim == Aim::kPerfect);
  const bool has_grid = !so_far_.goal().use_all || best.left_over == 0;
  loss_to_beat_ = has_grid ? best.loss - other_loss_ + ties_ : kNever;

  const std::uint64_t start = state_.work.done();
  beams_.assign(tiles_.size() + 1, {});
  beams_.front().stairs.emplace_back();
  for (Beam& beam : beams_) {
    trim(beam);
    for (const Stairs& stairs : beam.stairs) {
      if (so_far_.meets(aim) || state_.work.over()) return;
      go_on_from(stairs);
    }
  }
  steps_for_width_ = 1 + (state_.work.done() - start) / width_ / overhang_ / overhang_;
}

/// Lays each row that can follow, from each first column.
void ByRows::go_on_from(const Stairs& above) {
  pile_ = tiles_;
  for (const Stairs* row = &above; row != nullptr; row = row->above) {
    for (int i = 0; i < row->length; ++i) pile_.remove(row->columns[i].face);
  }
  state_.work.add(10 + (tiles_.size() - pile_.size()) / 2);
  next_.above = &above;
  Sums sums = above.sums;
  if (above.length == 0) {
    next_.first = 0;
    return extend_row(trie_[0], sums);
  }
  for (int at = -overhang_; at < above.length && sums.loss < loss_to_beat_; ++at) {
    next_.first = above.first + at;
    extend_row(trie_[0], sums);
    if (at >= 0) end_column(above.columns[at], sums);
  }
}

/// Tries each tile in the row's next cell. The row reads `across` so far.
void ByRows::extend_row(const Node& across, const Sums& sums) {
  const Stairs& above = *next_.above;
  const int at = next_.first + next_.length - above.first;
  const bool is_below = at >= 0 && at < above.length;
  const int overhang = std::max(0, above.first - next_.first) + std::max(0, at + 1 - above.length);
  if (next_.length == kLongest || overhang > overhang_ + (above.length == 0 ? 2 : 0)) return;
  const Node& down = is_below ? *above.columns[at].word : trie_[0];
  const bool may_be_alone = next_.length == 0 && at >= 0;
  const LetterSet letters =
      down.next & pile_.letters() & (may_be_alone ? ~LetterSet{0} : across.next);
  Column& column = next_.columns[next_.length++];
  for (const int letter : Members(letters)) {
    state_.work.add(2);
    const Letter face = pile_.count(letter) > 0 ? letter : kBlank;
    const int value = state_.game.values[face];
    const Node& word = trie_[down.child(letter)];
    column = {&word,
              word.word != LetterTries::kNoWord ? 0
              : is_below                        ? kNever
                                                : value,
              static_cast<Letter>(letter), face};
    Sums more{sums.loss, sums.rare_words, sums.value + value, sums.awkwardness + awkwardness_[face],
              sums.key + split_mix(1, face)};
    pile_.remove(face);
    if (has(across.next, letter)) {
      const Node& longer = trie_[across.child(letter)];
      if (longer.word != LetterTries::kNoWord && at >= 0) end_row(more, rare_words(longer));
      if (longer.next != 0) extend_row(longer, more);
    }
    if (may_be_alone) {
      if (!is_below) column.end_loss = kNever;
      more.loss += value;
      end_row(more, 0);
    }
    pile_.add(face);
  }
  --next_.length;
}

void ByRows::end_column(const Column& column, Sums& sums) const {
  sums.loss += column.end_loss;
  sums.rare_words += rare_words(*column.word);
}

void ByRows::end_row(Sums sums, int rare) {
  sums.rare_words += rare;
  const Stairs& above = *next_.above;
  for (int i = next_.first + next_.length - above.first; i < above.length; ++i) {
    end_column(above.columns[i], sums);
  }
  if (sums.loss >= loss_to_beat_) return;
  state_.work.add(3);
  int if_last = sums.loss + kUnusedFactor * (value_ - sums.value);
  for (int i = 0; i < next_.length; ++i) if_last += next_.columns[i].end_loss;
  if (if_last < loss_to_beat_ && (pile_.empty() || !so_far_.goal().use_all)) offer();

  Beam& beam = beams_[tiles_.size() - pile_.size()];
  next_.cost = cost_of(sums.loss, sums.rare_words) - sums.awkwardness + cost_of_pile();
  if (pile_.empty() || next_.cost >= beam.limit) return;
  state_.work.add(next_.length);
  const int columns = cost_of_columns();
  next_.cost += columns;
  if (columns >= kNever / 2 || next_.cost >= beam.limit) return;
  next_.sums = sums;
  next_.key = sums.key;
  for (int i = 0; i < next_.length; ++i) {
    next_.key = split_mix(next_.key, next_.columns[i].word - &trie_[0]);
  }
  beam.stairs.push_back(next_);
  if (beam.stairs.size() >= 2 * width_) trim(beam);
}

/// Staircases take 7 vowels in 16 tiles. The further the pile is from that, the harder it is to
/// lay.
int ByRows::cost_of_pile() const {
  int surplus = -7 * pile_.size();
  for (const int face : Members(vowels_ | bit(kBlank))) surplus += 16 * pile_.count(face);
  return surplus * surplus / (2 * pile_.size() + 4);
}

/// A rare word costs something only once the score is the best.
int ByRows::cost_of(int loss, int rare_words) const {
  return loss >= kNever ? kNever : loss / so_far_.point() * loss_weight_ + 48 * ties_ * rare_words;
}

/// The next row lies below a stretch of the columns, and the others end. This takes the stretch
/// that costs least, where a column is the easier to go on with, the more letters can follow.
int ByRows::cost_of_columns() const {
  int all_end = 0;
  int stretch = 0;
  int least = INT_MAX;
  for (int i = 0; i < next_.length; ++i) {
    const Column& column = next_.columns[i];
    const int ways = count_bits(column.word->next & pile_.letters());
    const int ends = cost_of(column.end_loss, rare_words(*column.word));
    all_end += ends;
    stretch = std::min(stretch, 0) + (ways == 0 ? kNever : 24 - log16(ways)) - ends;
    least = std::min(least, stretch);
  }
  return all_end + least;
}

void ByRows::trim(Beam& beam) const {
  std::vector<Stairs>& all = beam.stairs;
  state_.work.add(20 * all.size());
  absl::c_stable_sort(all, [](const Stairs& a, const Stairs& b) {
    return std::tie(a.cost, a.key) < std::tie(b.cost, b.key);
  });
  const auto alike = [](const Stairs& a, const Stairs& b) { return a.key == b.key; };
  all.erase(std::unique(all.begin(), all.end(), alike), all.end());
  if (all.size() <= width_) return;
  beam.limit = all[width_].cost;
  all.resize(width_);
}

void ByRows::offer() {
  Tabletop& table = state_.table;
  table.reset({});
  int row = 0;
  for (const Stairs* stairs = &next_; stairs != nullptr; stairs = stairs->above, --row) {
    for (int i = 0; i < stairs->length; ++i) {
      const Column& column = stairs->columns[i];
      table.put({row, stairs->first + i, column.letter, column.face == kBlank});
    }
  }
  state_.work.add(10 * table.tiles().size());
  if (state_.repeat()) return;
  so_far_.offer();
  loss_to_beat_ = table.loss() - other_loss_ + ties_;
}

}  // namespace cubes::big
