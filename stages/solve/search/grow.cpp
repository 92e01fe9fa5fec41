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
#include <utility>

#include "solve/bounds/agreement.h"
#include "solve/bounds/blanks.h"
#include "solve/bounds/mirror.h"
#include "solve/search/position.h"
#include "solve/search/slot-inl.h"
#include "solve/search/step_limit.h"
#include "solve/search/trail.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {

class Grower {
 public:
  Grower(SolverState& state, const Task& task)
      : state_(state),
        task_(task),
        rules_(state.game.rules),
        bounds_(state, task),
        notes_(task.barred != nullptr ? task.barred->stand_ins : task.true_letters.notes,
               state.trie),
        has_notes_(task.barred != nullptr || !task.true_letters.notes.empty()),
        budget_(task.budget) {}

  void run() {
    const Subrack hand = task_.hand;
    const Position empty{.left = hand,
                         .unsettled = {hand, hand},
                         .missing = static_cast<std::uint16_t>(only(state_.required.size()) - 1)};
    int retired = 0;
    for (int turn = 0; turn < state_.first_words && budget_ >= 0; ++turn) {
      while (retired < retired_words(turn, state_.switches)) {
        state_.index.retire(state_.words[retired++]);
      }
      const RackWord& word = state_.words[turn];
      const Move move{place(word, turn, 0), hand - word.subrack};
      if (!steps_.give_share([&]() HWY_ATTR { lay(empty, {kAcross, kMiddle, kMiddle}, move); }))
        return;
    }
  }

 private:
  /// The whole search. The bounds are asked in `list_moves`, `can_wall` and `may_finish`.
  /// Flattening compiles all that it calls for the target's instructions too.
  HWY_FLATTEN void grow(const Position& position) {
    ++state_.nodes;
    if (board_.open_lines() == 0) return finish(position);
    std::array<Slot, 2> slots;
    const Slot* const chosen = choose_slot(position, slots);
    if (chosen == nullptr) return;
    const Slot& slot = *chosen;
    const Spot anchor = spot_of(slot.line, slot.at);
    for (const Move& move : list_moves(position, slot)) {
      const Spot start{anchor.direction, anchor.line, anchor.at - move.placement.before};
      const bool more = steps_.give_share([&]() HWY_ATTR { lay(position, start, move); });
      if (!more || budget_ < position.loss) return;
    }
    if (slot.may_wall) wall_in(position, anchor, slot.anchor);
  }

  /// Finds the slot with the fewest choices; null if some slot has none. Tiles that already touch
  /// have by far the fewest, so where there are any, the other slots are not looked at.
  const Slot* choose_slot(const Position& position, std::array<Slot, 2>& slots) {
    constexpr int kCheapEnough = 6;
    const bool joined = board_.joined_lines() != 0;
    Slot* spare = &slots.front();
    Slot* best = &slots.back();
    spare->candidates = state_.candidates.data();
    best->candidates = spare->candidates + state_.candidates.size() / 2;
    const std::array<Cells, 2> barred = bounds_.outside_the_box(position);
    const std::array corners{position.outline.corners(kAcross), position.outline.corners(kDown)};
    int least = INT32_MAX;
    for (const int line : Members(joined ? board_.joined_lines() : board_.open_lines())) {
      Slot& slot = *spare;
      find_slot(slot, board_, line, barred[direction_of(line)], position.left, state_.rack,
                state_.index);
      if (must_stay_single(slot.anchor)) slot.count = 0;
      slot.may_wall = !joined && can_wall(position, slot);
      const int cost = joined ? slot.count : cost_of_lone_tile(slot, corners);
      if (cost == 0) return nullptr;
      if (cost <= kCheapEnough) return &slot;
      if (cost < least) std::swap(spare, best);
      least = std::min(least, cost);
    }
    return best;
  }

  /// A guess at the work below a slot. Words that will lie against other tiles fail sooner, and so
  /// do those that add lines to the direction that has more already.
  int cost_of_lone_tile(const Slot& slot, const std::array<Helix, 2>& corners) const {
    constexpr int kWordsPerWall = 10;
    const int direction = direction_of(slot.line);
    const int choices = slot.count + kWordsPerWall * static_cast<int>(slot.may_wall);
    const bool in_corner = has(corners[direction], helix_cell(spot_of(slot.line, slot.at)));
    const bool crowded = board_.open_line_count(direction) > board_.open_line_count(1 - direction);
    return choices * (2 - static_cast<int>(in_corner)) * (2 + static_cast<int>(crowded));
  }

  bool can_wall(const Position& position, const Slot& slot) const {
    const int own = direction_of(slot.line);
    const int other = 1 - own;
    const Rack::Kind& tile = state_.rack.tile(slot.anchor);
    const int budget = budget_ - position.loss - tile.value;
    if (budget < 0 || must_cross(slot.anchor)) return false;
    if (task_.barred != nullptr &&
        (notes_.note(slot.line, slot.at) & task_.barred->single[tile.face]) != 0)
      return false;
    return bounds_.losses(
               position,
               own)[board_.open_line_count(own) - 1][position.unsettled[own] - slot.tiles] +
               bounds_.losses(position,
                              other)[board_.open_line_count(other)][position.unsettled[other]] <=
           bounds_.allowed(budget);
  }

  /// The slot's candidates that have their tiles and pass the partition bound.
  std::span<const Move> list_moves(const Position& position, const Slot& slot) {
    if (slot.count == 0) return {};
    std::vector<Move>& moves = state_.moves[position.depth];
    if (std::ssize(moves) < slot.count) moves.resize(slot.count);
    const bool index_is_exact = (slot.beyond | slot.unchecked) == 0 &&
                                !state_.rack.has_blank(position.unsettled[direction_of(slot.line)]);
    return {moves.data(), index_is_exact ? sift<true>(position, slot, moves.data())
                                         : sift<false>(position, slot, moves.data())};
  }

  /// Writes those from `moves` on, and returns their end.
  template <bool kIndexIsExact>
  HWY_NOINLINE HWY_FLATTEN Move* sift(const Position& position, const Slot& slot,
                                      Move* moves) const {
    const int own = direction_of(slot.line);
    const Board::Line& line = board_.line(slot.line);
    const Cells open = line.open;
    const int anchor_at = slot.at;
    const Cells crossing_lines = along(board_.open_lines(), 1 - own);
    const int other_lines = board_.open_line_count(own) - 1;
    const int allowed = bounds_.allowed(budget_ - position.loss);
    const Subrack own_tiles = position.unsettled[own];
    const Subrack cross_tiles = position.unsettled[1 - own];
    const PositionBounds::Losses& own_losses = bounds_.losses(position, own);
    const PositionBounds::Losses& cross_losses = bounds_.losses(position, 1 - own);
    const std::int16_t* const after_run =
        own_losses[other_lines + static_cast<int>(open != slot.run)];
    const Subrack with_run = position.left + slot.tiles;
    const PlacementIndex::Through through = state_.index.through(slot.anchor);
    for_each_candidate(slot, through.pages, [&](std::size_t candidate) HWY_ATTR {
      const Placement& placement = through.placements[candidate];
      const Cells cells = stretch(anchor_at - placement.before, placement.length);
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
      const int loss = losses[own_tiles - taken] + cross_losses[cross_lines][cross_tiles];
      *moves = {placement, usable - taken};
      moves += static_cast<int>(loss <= allowed);  // too random to branch on
    });
    return moves;
  }

  bool fits_far_tiles(const Slot& slot, const Placement& placement, Cells cells) const {
    const Board::Line& line = board_.line(slot.line);
    const RackWord& word = state_.words[placement.word];
    for (const int at : Members(slot.unchecked & cells)) {
      if (letter_of(line.symbols[at]) != word.symbols[at - slot.at + placement.before])
        return false;
    }
    return (ends_of(cells) & line.open) == 0;
  }

  void lay(const Position& position, const Spot& start, const Move& move) {
    const RackWord& word = state_.words[move.placement.word];
    if (!steps_.take_step()) budget_ = Task::kEnough;
    if (budget_ < 0 || (has_notes_ && !may_cross(start, word))) return;
    Position next = position;
    next.left = move.left;
    next.lines |= lines_under(start, move.placement.length);
    if (!plain_) {
      if (rules_.no_repeats && trail_.holds(word)) return;
      ++next.words[start.direction];
      for (const int i : Members(position.missing)) {
        if (state_.required[i] == &word) next.missing &= ~only(i);
      }
      if (position.saved != 0 || state_.rack.has_blank(position.unsettled[start.direction])) {
        return lay_with_blanks(next, position.left, start, word);
      }
    }
    next.unsettled[start.direction] -= move.placement.subrack;
    put_down(next, {start, &word, word.symbols.data()}, move.placement.length);
  }

  /// `laid` has the word, but not yet its tiles, which come from `left`.
  HWY_NOINLINE void lay_with_blanks(const Position& laid, Subrack left, const Spot& start,
                                    const RackWord& word) {
    const BlankPlacer placer{
        state_.rack,
        state_.switches,
        board_.line(line_index(start.direction, start.line)),
        start.at,
        word,
        state_.crossings.to_come(laid.words, state_.rack.size(laid.left)).left};
    placer.place({{}, 0, left, laid.saved}, 0, [&](const TiledWord& tiled) HWY_ATTR {
      Position next = laid;
      next.left = tiled.left;
      next.unsettled[start.direction] -= tiled.tiles;
      next.saved = tiled.saved;
      const int loss = state_.partition.loss(next.unsettled[kAcross], 0) +
                       state_.partition.loss(next.unsettled[kDown], 0);
      if (budget_ < next.loss || loss > bounds_.allowed(budget_ - next.loss)) return;
      put_down(next, {start, &word, tiled.symbols.data()}, word.length);
    });
  }

  /// The agreement bound or the swap bound, whichever the notes are for.
  bool may_cross(const Spot& start, const RackWord& word) const {
    const Board::Line& line = board_.line(line_index(start.direction, start.line));
    // NOLINTNEXTLINE(readability-use-anyofallof): Members is not a standard range
    for (const int at : Members(line.open & stretch(start.at, word.length))) {
      const LetterSet common = notes_.common(start, word, at);
      const bool allowed =
          task_.barred == nullptr
              ? words_agree(common, state_.switches)
              : (common & task_.barred->crossed[state_.rack.tile(line.symbols[at]).face]) == 0;
      if (!allowed) return false;
    }
    return true;
  }

  void put_down(Position& next, const Trail::Laid& laid, int length) {
    next.outline.settle(laid.start, length);
    if (!bounds_.may_finish(next, budget_ - next.loss)) return;
    if (has_notes_) notes_.keep(laid.start, *laid.word);
    trail_.push(laid);
    settle(next, laid.start, laid.symbols, length);
    trail_.pop();
  }

  void wall_in(const Position& position, const Spot& spot, Symbol symbol) {
    const Rack::Kind& tile = state_.rack.tile(symbol);
    Position next = position;
    next.unsettled[spot.direction] -= tile.one;
    next.loss += tile.value;
    next.outline.settle(spot, 1);
    if (next.loss > budget_ || !bounds_.may_finish(next, budget_ - next.loss)) return;
    settle(next, spot, &symbol, 1);
  }

  void settle(Position& next, const Spot& start, const Symbol* symbols, int length) {
    ++next.depth;
    const Board::Change change = board_.settle(start, symbols, length);
    if (!bounds_.asks_counting() || has_crossings_in_line(next)) {
      constexpr int kFewTiles = 4;
      const bool near_the_end =
          slack_ > 0 && std::popcount(state_.rack.bits(next.left)) <= kFewTiles;
      near_the_end ? grow_with_slack(next) : grow(next);
    }
    board_.undo(start, length, change);
  }

  /// The counting bound again, now that the board tells which open tiles share a line.
  bool has_crossings_in_line(Position& position) const {
    const CrossingCounts::Words before = position.words;
    for (const int direction : {kAcross, kDown}) {
      position.words[direction] = board_.most_open_in_a_line(1 - direction);
    }
    return position.words == before || bounds_.has_crossings(position, budget_ - position.loss);
  }

  /// See Task::slack.
  HWY_NOINLINE void grow_with_slack(const Position& position) {
    const int budget = budget_;
    const int slack = std::exchange(slack_, 0);
    budget_ += slack;
    grow(position);
    if (budget_ == budget + slack) slack_ = slack;  // no grid was found
    budget_ = std::min(budget_, budget);
  }

  HWY_NOINLINE void finish(const Position& position) {
    if (position.left != 0 || position.missing != 0) return;
    budget_ = trail_.visit_grids(state_, task_, budget_);
  }

  SolverState& state_;
  const Task& task_;
  const Rules& rules_;
  const PositionBounds bounds_;
  OpenNotes notes_;
  const bool has_notes_;
  /// No blanks, and no rule that a word must be checked against.
  const bool plain_ = !bounds_.asks_counting() && !rules_.no_repeats && state_.required.empty() &&
                      !state_.rack.has_blank(task_.hand);
  int budget_;
  int slack_ = task_.slack;
  Board board_;
  Trail trail_;
  StepLimit steps_{task_};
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
