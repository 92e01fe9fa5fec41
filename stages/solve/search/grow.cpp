// A tile is settled along a direction once it lies in a word that way, or is walled in as a single.
// The search takes a slot of open tiles and tries every way to settle it. So it reaches every grid,
// even one in which each word needs another to be legal.
#include "solve/search/grow.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/search/grow.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <span>

#include "solve/bounds/agreement.h"
#include "solve/bounds/mirror.h"
#include "solve/search/position.h"
#include "solve/search/slot-inl.h"
#include "solve/search/trail.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {

class Grower {
 public:
  Grower(SolverState& state, const Task& task)
      : state_(state),
        task_(task),
        bounds_(state, task),
        open_notes_(task.notes, state.trie),
        budget_(task.budget) {}

  void run() {
    const Subrack hand = task_.hand;
    const Position empty{hand, {hand, hand}, 0, bounds_.paid_singles(budget_), 0, {}};
    int retired = 0;
    for (int turn = 0; turn < state_.first_words && budget_ >= 0; ++turn) {
      while (retired < retired_words(turn, state_.switches)) {
        state_.placements.retire(state_.words[retired++]);
      }
      const SpeltWord& word = state_.words[turn];
      lay(empty, {kAcross, kMiddle, kMiddle}, word, hand - word.subrack);
    }
  }

 private:
  /// The whole search. The bounds are asked in `list_moves`, `can_wall` and `settle`. Flattening
  /// compiles all that it calls for the target's instructions too.
  HWY_FLATTEN void grow(const Position& position) {
    if (must_stop()) return;
    if (board_.open_lines() == 0) return finish(position);
    Slot slot{};
    if (!choose_slot(position, slot)) return;
    const Spot anchor = spot_of(slot.line, slot.at);
    for (const Move& move : list_moves(position, slot)) {
      const Spot start{anchor.direction, anchor.line, anchor.at - move.placement.before};
      lay(position, start, state_.words[move.placement.word], move.left);
      if (budget_ < position.loss) return;
    }
    if (slot.may_wall) wall_in(position, anchor, slot.anchor);
  }

  /// Finds the slot with the fewest ways on; false if some slot has none. Tiles that already touch
  /// have by far the fewest, so where there are any, the other slots are not looked at.
  bool choose_slot(const Position& position, Slot& best) {
    const bool joined = board_.joined_lines() != 0;
    Block* spare = state_.candidates.data();
    Block* held = spare + state_.candidates.size() / 2;
    int least = INT32_MAX;
    for (const int line : Members(joined ? board_.joined_lines() : board_.open_lines())) {
      Slot slot = find_slot(board_, line, position.left, state_.rack, state_.placements, spare);
      slot.may_wall = !joined && can_wall(position, slot);
      const int cost = joined ? slot.count : cost_of_lone_tile(slot);
      if (cost == 0) return false;
      if (cost < least) {
        least = cost;
        best = slot;
        std::swap(spare, held);
      }
    }
    return true;
  }

  /// A guess at the work below a slot. Words that will lie against other tiles fail sooner, and so
  /// do those that add lines to the direction that has more already.
  int cost_of_lone_tile(const Slot& slot) const {
    constexpr int kWordsPerWall = 10;
    const int direction = slot.line / kSide;
    const int choices = slot.count + (slot.may_wall ? kWordsPerWall : 0);
    return choices * (board_.in_corner(spot_of(slot.line, slot.at)) ? 1 : 2) *
           (board_.open_line_count(direction) > board_.open_line_count(1 - direction) ? 3 : 2);
  }

  bool can_wall(const Position& position, const Slot& slot) const {
    const int own = slot.line / kSide;
    const int other = 1 - own;
    const Rack::Kind& tile = state_.rack.tile(slot.anchor);
    const int budget = budget_ - position.loss - tile.value;
    if (budget < 0) return false;
    if (task_.barred != nullptr &&
        (open_notes_.note(slot.line, slot.at) & task_.barred->single[tile.face]) != 0)
      return false;
    return bounds_.loss_to_come(position.unsettled[own] - slot.tiles,
                                board_.open_line_count(own) - 1) +
               bounds_.loss_to_come(position.unsettled[other], board_.open_line_count(other)) <=
           bounds_.allowed(budget);
  }

  /// The slot's candidates that have their tiles and pass the partition bound.
  std::span<const Move> list_moves(const Position& position, const Slot& slot) {
    const int own = slot.line / kSide;
    const Board::Line& line = board_.line(slot.line);
    const Cells crossing_lines = along(board_.open_lines(), 1 - own);
    const int other_lines = board_.open_line_count(own) - 1;
    const int allowed = bounds_.allowed(budget_ - position.loss);
    const Placement* const placements = state_.placements.through(slot.anchor).data();
    std::vector<Move>& moves = state_.moves[position.depth];
    if (std::ssize(moves) < slot.count) moves.resize(slot.count);
    std::size_t count = 0;
    for_each_candidate(slot, state_.placements.pages(slot.anchor), [&](int candidate) HWY_ATTR {
      const Placement placement = placements[candidate];
      const Cells cells = stretch(slot.at, placement.length) >> placement.before;
      Subrack usable = position.left + slot.tiles;
      if (slot.beyond != 0) {
        for (const int at : Members(slot.beyond & cells)) {
          usable += state_.rack.one(line.symbols[at]);
        }
        if (!state_.rack.holds(usable, placement.subrack)) return;
      }
      const int loss =
          bounds_.loss_to_come(position.unsettled[own] - placement.subrack,
                               other_lines + static_cast<int>((line.open & ~cells) != 0)) +
          bounds_.loss_to_come(position.unsettled[1 - own],
                               std::popcount(crossing_lines | (cells & ~line.open)));
      moves[count] = {placement, usable - placement.subrack};
      count += static_cast<int>(loss <= allowed);  // too random to branch on
    });
    return {moves.data(), count};
  }

  void lay(const Position& position, const Spot& start, const SpeltWord& word, Subrack left) {
    if (state_.game.rules.no_repeats && trail_.holds(word)) return;
    if (!task_.notes.empty() && !may_cross(start, word)) return;
    Position next = position;
    next.left = left;
    next.unsettled[start.direction] -= word.subrack;
    trail_.push(start, word);
    settle(next, start, word.symbols.data(), word.length);
    trail_.pop();
  }

  bool may_cross(const Spot& start, const SpeltWord& word) {
    return open_notes_.meet(board_, start, word, [&](Symbol symbol, LetterSet common) {
      if (task_.barred == nullptr) return words_agree(common, state_.switches);
      return (common & task_.barred->crossed[state_.rack.tile(symbol).face]) == 0;
    });
  }

  void wall_in(const Position& position, const Spot& spot, Symbol symbol) {
    const Rack::Kind& tile = state_.rack.tile(symbol);
    Position next = position;
    next.unsettled[spot.direction] -= tile.one;
    next.loss += tile.value;
    if (next.loss > budget_) return;
    if (tile.value > 0) {
      next.paid_singles =
          std::min(position.paid_singles - 1, bounds_.paid_singles(budget_ - next.loss));
    }
    settle(next, spot, &symbol, 1);
  }

  void settle(Position& next, const Spot& start, const Symbol* symbols, int length) {
    next.outline = next.outline.settled(start, length);
    if (!bounds_.has_shape(next)) return;
    ++next.depth;
    const Board::Change change = board_.settle(start, symbols, length);
    grow(next);
    board_.undo(start, change);
  }

  HWY_NOINLINE void finish(const Position& position) {
    if (position.left == 0) budget_ = task_.visit(trail_.grid(state_.rack), position.loss);
  }

  bool must_stop() {
    constexpr int kNodesPerCheck = 64;
    ++state_.nodes;
    if (++nodes_ % kNodesPerCheck == 0 && (nodes_ > task_.max_nodes || is_due(task_.should_stop))) {
      budget_ = Task::kEnough;
    }
    return budget_ < 0;
  }

  SolverState& state_;
  const Task& task_;
  const PositionBounds bounds_;
  OpenNotes open_notes_;
  int budget_;
  Board board_;
  Trail trail_;
  std::uint64_t nodes_ = 0;
};

void run_grower(SolverState& state, const Task& task) { Grower(state, task).run(); }

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubes {

HWY_EXPORT(run_grower);

void grow_grids(SolverState& state, const Task& task) {
  HWY_DYNAMIC_DISPATCH(run_grower)(state, task);
}

}  // namespace cubes
#endif
