// A tile is settled along a direction once it lies in a word that way, or is walled in as a single.
// The search takes a slot of open tiles and tries every way to settle it. So it reaches every grid,
// even one in which each word needs another to be legal.
#include "solve/roll/solver_state.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/roll/grow.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>

#include "solve/bounds/blanks.h"
#include "solve/bounds/mirror.h"
#include "solve/bounds/rare_words.h"
#include "solve/roll/choices-inl.h"
#include "solve/roll/position.h"
#include "solve/roll/task.h"
#include "solve/roll/trail.h"

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {

/// Most tasks are plain: a roll without blanks or kept tiles, and no rule that a word or a position
/// must be checked against. The search is compiled for them once more, without all that.
template <bool kPlain>
class Grower {
 public:
  Grower(SolverState& state, const Task& task)
      : state_(state),
        task_(task),
        rules_(state.game.rules),
        bounds_(state, task, task.is_merged() ? &letter_sets_ : nullptr),
        budget_(task.budget) {}

  int run() {
    const Subrack selection = task_.selection;
    const Position empty{.left = selection,
                         .unsettled = {selection, selection},
                         .grouped = !task_.group.empty(),
                         .rare_left = rare_words_allowed(task_.most_rare, state_.switches),
                         .crossings_left = static_cast<std::int8_t>(task_.most_crossings),
                         .missing = static_cast<std::uint16_t>(bit(state_.required.size()) - 1)};
    state_.groups[0].choose(task_.group, state_.rack, selection,
                            [](const Omission&) { return true; });
    state_.kept.empty() ? start_from_first_words(empty) : start_from_kept_tiles(empty);
    return steps_.ran_out() ? Task::kEnough : budget_;
  }

 private:
  void start_from_first_words(const Position& empty) {
    int retired = 0;
    for (int turn = 0; turn < state_.first_words && budget_ >= 0; ++turn) {
      while (retired < retired_words(turn, state_.switches)) {
        state_.index.retire(state_.words[retired++]);
      }
      const RackWord& word = state_.words[turn];
      const Move move{place(word, turn, 0), task_.selection - word.subrack};
      if (!steps_.give_share([&]() HWY_ATTR { lay(empty, {kAcross, kMiddle, kMiddle}, move); }))
        return;
    }
  }

  void start_from_kept_tiles(Position position) {
    for (const auto& [row, column, symbol] : state_.kept.tiles) board_.keep(row, column, symbol);
    position.left -= state_.kept.subrack;
    position.lines = state_.kept.lines;
    position.empty = position.lines & ~board_.open_lines();
    position.irregular = true;
    if (bounds_.may_finish(position, budget_)) grow(position);
  }

  /// The whole search. The bounds are asked in choices-inl.h and position.h.
  /// Flattening compiles all that it calls for the target's instructions too.
  HWY_FLATTEN void grow(const Position& position) {
    ++state_.nodes;
    if (board_.open_lines() == 0) return finish(position);
    std::array<Slot, 2> slots;
    const Slot* const chosen = choices_.choose_slot(position, budget_ - position.loss, slots);
    if (chosen == nullptr) return;
    const Slot& slot = *chosen;
    const Spot anchor = spot_of(slot.line, slot.at);
    for (const Move& move : choices_.list_moves(position, slot, budget_ - position.loss)) {
      const Spot start{anchor.direction, anchor.line, anchor.at - move.placement.before};
      const bool more = steps_.give_share([&]() HWY_ATTR { lay(position, start, move); });
      if (!more || budget_ < position.loss) return;
    }
    if (slot.may_wall) wall_in(position, anchor, slot.anchor);
  }

  void lay(const Position& position, const Spot& start, const Move& move) {
    const RackWord& word = state_.words[move.placement.word];
    if (!steps_.take_step()) budget_ = Task::kEnough;
    if (budget_ < 0 || (task_.swaps != nullptr && !choices_.may_cross(start, word))) return;
    Position next = position;
    next.left = move.left;
    next.lines |= lines_under(start, move.placement.length);
    if (!kPlain) {
      next.empty &= ~lines_under(start, move.placement.length);
      if (!count_word(next, start, word)) return;
      if (position.saved != 0 || state_.rack.has_blank(position.unsettled[start.direction])) {
        return lay_with_blanks(next, position.left, start, word);
      }
    }
    next.unsettled[start.direction] -= move.placement.subrack;
    put_down(next, {start, &word, word.symbols.data()}, move.placement.length);
  }

  /// Keeps the position's tallies of words. False if one of them forbids this word.
  bool count_word(Position& next, const Spot& start, const RackWord& word) const {
    if (rules_.no_repeats && trail_.holds(word)) return false;
    ++next.words[start.direction];
    if (word.required >= 0) {
      // A true word has a merged twin, which stands for it the second time.
      if (!has(next.missing, word.required) && !task_.true_letters.required.empty()) return false;
      next.missing &= ~bit(word.required);
    }
    const CellBits open = board_.line(line_index(start.direction, start.line)).open;
    if (!next.irregular)
      next.crossings_left -= std::popcount(open & stretch(start.at, word.length));
    return next.crossings_left >= 0 && (!word.rare || next.rare_left-- > 0);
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
        tries_all_blanks_,
        laid.irregular || tries_all_blanks_
            ? kMaxDice
            : state_.crossings.to_come(laid.words, state_.rack.size(laid.left)).left};
    placer.place({{}, 0, left, laid.saved}, 0, [&](const TiledWord& tiled) HWY_ATTR {
      Position next = laid;
      next.left = tiled.left;
      next.unsettled[start.direction] -= tiled.tiles;
      next.saved = tiled.saved;
      if (budget_ < next.loss) return;
      if (!next.grouped && state_.partition.loss(next.unsettled[kAcross], 0) +
                                   state_.partition.loss(next.unsettled[kDown], 0) >
                               bounds_.allowed(budget_ - next.loss))
        return;
      put_down(next, {start, &word, tiled.symbols.data()}, word.length);
    });
  }

  void put_down(Position& next, const Trail::Laid& laid, int length) {
    next.outline.settle(laid.start, length);
    if (!bounds_.may_finish(next, budget_ - next.loss)) return;
    if (task_.swaps != nullptr || task_.is_merged()) keep_letter_sets(laid);
    trail_.push(laid);
    settle(next, laid.start, laid.symbols, length);
    trail_.pop();
  }

  void keep_letter_sets(const Trail::Laid& laid) {
    for (int i = 0; i < laid.word->length; ++i) {
      const LetterSet letters = state_.letter_sets.of(*laid.word, i);
      letter_sets_.keep(laid.start, i,
                        task_.is_merged() ? agreeing_letters(letters, state_.switches) : letters);
    }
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
    if (kPlain ||
        (next.grouped ? narrow_group(next)
                      : bounds_.may_finish_on(board_, trail_, next, budget_ - next.loss))) {
      const bool at_branch = before_branch_ && is_branch(next);
      at_branch ? grow_branch(next) : grow_further(next);
    }
    board_.undo(start, length, change);
  }

  void grow_further(const Position& position) {
    constexpr int kFewTiles = 4;
    const bool near_the_end = slack_ > 0 && state_.rack.size(position.left) <= kFewTiles;
    near_the_end ? grow_with_slack(position) : grow(position);
  }

  /// A slow roll has thousands of them. Later ones would leave much that every scout
  /// repeats.
  bool is_branch(const Position& position) const {
    constexpr int kNewTiles = 4;
    const int new_tiles = state_.rack.size(task_.selection - state_.kept.subrack - position.left);
    return (trail_.words().size() >= 2 && new_tiles >= kNewTiles) || board_.open_lines() == 0;
  }

  /// Until a branch, the task's first budget holds, since the order of the search depends on it.
  HWY_NOINLINE void grow_branch(const Position& position) {
    before_branch_ = false;
    task_.take_branch([&](int budget, int slack) HWY_ATTR {
      budget_ = budget;
      slack_ = slack;
      if (position.loss <= budget) grow_further(position);
    });
    before_branch_ = true;
    slack_ = 0;
    if (budget_ >= 0) budget_ = task_.budget;
  }

  /// Keeps the selections that pass the bounds; false if none does. A last one goes on by itself.
  HWY_NOINLINE HWY_FLATTEN bool narrow_group(Position& position) {
    const LossEntries entries{bounds_.entry(position, kAcross, board_.open_line_count(kAcross)),
                              bounds_.entry(position, kDown, board_.open_line_count(kDown))};
    const int allowed = bounds_.allowed(budget_ - position.loss);
    Group& group = state_.groups[position.depth];
    group.choose(state_.groups[position.depth - 1].members(), state_.rack, position.left,
                 [&](const Omission& member) HWY_ATTR {
                   if (entries.of(member) > allowed || position.loss + member.penalty > budget_)
                     return false;
                   Position own = position;
                   own.leave_out(member);
                   return bounds_.may_finish(own, budget_ - own.loss) &&
                          bounds_.may_finish_on(board_, trail_, own, budget_ - own.loss) &&
                          (own.left == 0 || board_.open_lines() != 0);
                 });
    if (group.members().size() == 1) position.leave_out(group.members().front());
    return !group.members().empty();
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
    if ((position.left != 0 && !task_.may_leave_tiles) || position.missing != 0) return;
    if (task_.is_rare != nullptr && trail_.rare_words() > task_.most_rare) return;
    slack_ = 0;
    budget_ = trail_.visit_grids(state_, task_, position.loss, budget_);
  }

  SolverState& state_;
  const Task& task_;
  const Rules& rules_;
  OpenLetterSets letter_sets_;
  const PositionBounds<kPlain> bounds_;
  const bool tries_all_blanks_ = task_.tries_all_blanks(state_.switches);
  int budget_;
  bool before_branch_ = task_.take_branch != nullptr;
  int slack_ = before_branch_ ? 0 : task_.slack;
  Board board_;
  const Choices<kPlain> choices_{state_, task_, bounds_, board_, letter_sets_};
  Trail trail_;
  StepLimit steps_{task_};
};

int run_grower(SolverState& state, const Task& task) {
  const Rules& rules = state.game.rules;
  const bool plain = !pays_to_count(rules) && !rules.no_repeats && !rules.box &&
                     rules.required.empty() && state.kept.empty() && state.rack.blank_bits() == 0 &&
                     task.is_rare == nullptr && task.group.empty() && !task.is_merged();
  return plain ? Grower<true>(state, task).run() : Grower<false>(state, task).run();
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubes {

HWY_EXPORT(run_grower);

int grow_grids(SolverState& state, const Task& task) {
  return choose_words(state, task) ? HWY_DYNAMIC_DISPATCH(run_grower)(state, task) : task.budget;
}

}  // namespace cubes
#endif
