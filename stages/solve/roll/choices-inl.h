// Which slot to settle next, and the ways to do that. Highway compiles this once for each target.
#if defined(CUBES_CHOICES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBES_CHOICES_INL_H
#undef CUBES_CHOICES_INL_H
#else
#define CUBES_CHOICES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <span>
#include <utility>

#include "solve/roll/position.h"
#include "solve/roll/slot-inl.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {

/// Reads the board of a search. Each `budget` is the loss that may still come.
template <bool kPlain>
class Choices {
 public:
  Choices(SolverState& state, const Task& task, const PositionBounds<kPlain>& bounds,
          const Board& board, const OpenLetterSets& letter_sets)
      : state_(state),
        swaps_(task.swaps),
        merged_(task.is_merged()),
        bounds_(bounds),
        board_(board),
        letter_sets_(letter_sets) {}

  /// Finds the slot with the fewest choices; null if some slot has none. Tiles that already touch
  /// have by far the fewest, so where there are any, the other slots are not looked at.
  const Slot* choose_slot(const Position& position, int budget, std::array<Slot, 2>& slots) const {
    constexpr int kCheapEnough = 6;
    const bool joined = board_.joined_lines() != 0;
    Slot* spare = &slots.front();
    Slot* best = &slots.back();
    spare->candidates = state_.candidates.data();
    best->candidates = spare->candidates + state_.candidates.size() / 2;
    const std::array<CellBits, 2> outside = bounds_.outside_the_box(position);
    const std::array corners{position.outline.corners(kAcross), position.outline.corners(kDown)};
    const Supply supply = supply_of(position);
    int least = INT32_MAX;
    for (const int line : Members(joined ? board_.joined_lines() : board_.open_lines())) {
      Slot& slot = *spare;
      const CellBits beyond = outside[direction_of(line)];
      if (!kPlain && (merged_ || state_.index.nibbles() > kRollNibbles)) {
        find_slot<false>(slot, board_, line, beyond, supply,
                         merged_ ? letter_sets_.along(line) : nullptr, state_.rack, state_.index);
      } else {
        find_slot<true>(slot, board_, line, beyond, supply, nullptr, state_.rack, state_.index);
      }
      if (must_stay_single(slot.anchor)) slot.count = 0;
      slot.may_wall = !joined && can_wall(position, slot, budget);
      const int cost = joined ? slot.count : cost_of_lone_tile(slot, corners);
      if (cost == 0) return nullptr;
      if (cost <= kCheapEnough) return &slot;
      if (cost < least) std::swap(spare, best);
      least = std::min(least, cost);
    }
    return best;
  }

  /// The slot's candidates that have their tiles and pass the partition bound.
  std::span<const Move> list_moves(const Position& position, const Slot& slot, int budget) const {
    if (slot.count == 0) return {};
    std::vector<Move>& moves = state_.moves[position.depth];
    if (std::ssize(moves) < slot.count) moves.resize(slot.count);
    if (!kPlain && position.grouped)
      return {moves.data(), sift<false, true>(position, slot, budget, moves.data())};
    const bool index_is_exact = (slot.beyond | slot.unchecked) == 0 &&
                                !state_.rack.has_blank(position.unsettled[direction_of(slot.line)]);
    return {moves.data(), index_is_exact ? sift<true>(position, slot, budget, moves.data())
                                         : sift<false>(position, slot, budget, moves.data())};
  }

  /// The swap bound.
  bool may_cross(const Spot& start, const RackWord& word) const {
    const int number = line_index(start.direction, start.line);
    const Board::Line& line = board_.line(number);
    // NOLINTNEXTLINE(readability-use-anyofallof): Members is not a standard range
    for (const int at : Members(line.open & stretch(start.at, word.length))) {
      const LetterSet common =
          state_.letter_sets.of(word, at - start.at) & letter_sets_.along(number)[at];
      if ((common & swaps_->crossed[state_.rack.tile(line.symbols[at]).face]) != 0) return false;
    }
    return true;
  }

 private:
  const Group& group(const Position& position) const { return state_.groups[position.depth]; }

  Supply supply_of(const Position& position) const {
    Supply supply{position.left, state_.rack.size(position.left),
                  position.rare_left == 0 ? PlacementIndex::kFamiliar : PlacementIndex::kInPlay};
    if (!kPlain && position.grouped) {
      supply.left -= group(position).spare;
      supply.most_tiles -= group(position).fewest_left_out;
    }
    return supply;
  }

  /// A guess at the work below a slot. Words that will lie against other tiles fail sooner, and so
  /// do those that add lines to the direction that has more already.
  int cost_of_lone_tile(const Slot& slot, const std::array<SmallBoard, 2>& corners) const {
    constexpr int kWordsPerWall = 10;
    const int direction = direction_of(slot.line);
    const int choices = slot.count + kWordsPerWall * static_cast<int>(slot.may_wall);
    const bool in_corner = has(corners[direction], small_cell(spot_of(slot.line, slot.at)));
    const bool crowded = board_.open_line_count(direction) > board_.open_line_count(1 - direction);
    return choices * (2 - static_cast<int>(in_corner)) * (2 + static_cast<int>(crowded));
  }

  bool can_wall(const Position& position, const Slot& slot, int budget) const {
    const int own = direction_of(slot.line);
    const Rack::Kind& tile = state_.rack.tile(slot.anchor);
    budget -= tile.value;
    if (budget < 0 || must_cross(slot.anchor)) return false;
    if (swaps_ != nullptr &&
        (letter_sets_.along(slot.line)[slot.at] & swaps_->single[tile.face]) != 0)
      return false;
    const LossEntries entries{
        bounds_.entry(position, own, board_.open_line_count(own) - 1) - slot.tiles,
        bounds_.entry(position, 1 - own, board_.open_line_count(1 - own))};
    const auto can_pay = [&](const Omission& member) {
      return entries.of(member) <= bounds_.allowed(budget);
    };
    return !kPlain && position.grouped ? absl::c_any_of(group(position).members(), can_pay)
                                       : can_pay({});
  }

  /// Writes those from `moves` on, and returns their end.
  template <bool kIndexIsExact, bool kGrouped = false>
  HWY_NOINLINE HWY_FLATTEN Move* sift(const Position& position, const Slot& slot, int budget,
                                      Move* moves) const {
    const int own = direction_of(slot.line);
    const Board::Line& line = board_.line(slot.line);
    const CellBits open = line.open;
    const int anchor_at = slot.at;
    const CellBits crossing_lines = along(board_.open_lines(), 1 - own);
    const int other_lines = board_.open_line_count(own) - 1;
    const int allowed = bounds_.allowed(budget);
    const Subrack own_tiles = position.unsettled[own];
    const Subrack cross_tiles = position.unsettled[1 - own];
    const auto& own_losses = bounds_.losses(position, own);
    const auto& cross_losses = bounds_.losses(position, 1 - own);
    const std::int16_t* const after_run =
        own_losses[other_lines + static_cast<int>(open != slot.run)];
    const Subrack with_run = position.left + slot.tiles;
    const Placement* const placements = state_.index.through(slot.anchor).placements;
    const int most_tiles = supply_of(position).most_tiles;
    LossEntries asked{};
    bool passes = false;
    for_each_candidate(slot, [&](std::size_t candidate) HWY_ATTR {
      const Placement& placement = placements[candidate];
      if (kGrouped && placement.before > anchor_at) return;
      const CellBits cells = stretch(anchor_at - placement.before, placement.length);
      if (kGrouped && std::popcount(cells & ~open) > most_tiles)
        return;  // the index knows it only roughly
      Subrack usable = with_run;
      Subrack taken = placement.subrack;
      const std::int16_t* losses = after_run;
      if constexpr (!kIndexIsExact) {
        if (slot.unchecked != 0 && !fits_far_tiles(slot, placement, cells)) return;
        for (const int at : Members(slot.beyond & cells)) {
          usable += state_.rack.one(line.symbols[at]);
        }
        const std::optional<Subrack> tiles = state_.rack.take(usable, taken);
        if (!tiles) return;
        taken = *tiles;
        losses = own_losses[other_lines + static_cast<int>((open & ~cells) != 0)];
      }
      const int cross_lines = std::popcount(crossing_lines | (cells & ~open));
      const LossEntries entries{losses + (own_tiles - taken),
                                cross_losses[cross_lines] + cross_tiles};
      *moves = {placement, usable - taken};
      if constexpr (!kGrouped) {
        passes = entries.of({}) <= allowed;
      } else if (entries != std::exchange(asked, entries) ||
                 slot.beyond != 0) {  // anagrams are alike
        passes = group(position).can_lay(state_.rack, moves->left, entries, allowed);
      }
      moves += static_cast<int>(passes);  // too random to branch on
    });
    return moves;
  }

  bool fits_far_tiles(const Slot& slot, const Placement& placement, CellBits cells) const {
    const Board::Line& line = board_.line(slot.line);
    const RackWord& word = state_.words[placement.word];
    for (const int at : Members(slot.unchecked & cells)) {
      if (letter_of(line.symbols[at]) != word.symbols[at - slot.at + placement.before])
        return false;
    }
    return line.has_room(cells);
  }

  SolverState& state_;
  const RuledOutSwaps* swaps_;
  bool merged_;
  const PositionBounds<kPlain>& bounds_;
  const Board& board_;
  const OpenLetterSets& letter_sets_;
};

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
