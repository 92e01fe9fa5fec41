// A half-built grid: what the board does not say about it, and the bounds on finishing it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "solve/bounds/bridges.h"
#include "solve/bounds/required.h"
#include "solve/roll/trail.h"

namespace cubes {

struct Position {
  Subrack left;                      ///< Not on the board.
  std::array<Subrack, 2> unsettled;  ///< Across and down: `left`, and the open tiles.
  int loss = 0;                      ///< The value of the singles so far, and any penalty.
  std::uint8_t depth = 0;
  /// It stands for several selections, those of the state's group at its depth.
  bool grouped = false;
  /// The shape and counting bounds need a grid in one piece, each of whose tiles lies in a laid
  /// word, and that is to take all the tiles left. With kept tiles, that may not be so yet.
  bool irregular = false;
  std::uint8_t rare_left = kMaxDice;      ///< How many more rare words may be laid.
  std::int8_t crossings_left = kMaxDice;  ///< See Task::most_crossings.
  CrossingCounts::Words words{};          ///< As the counting bound takes them.
  TileBits saved = 0;                     ///< See blanks.h.
  std::uint16_t missing = 0;              ///< The required words that are not yet laid, a bit each.
  LineSet lines = 0;                      ///< Those that hold a tile, or lie between kept tiles.
  LineSet empty = 0;                      ///< Those of them that hold none.
  Outline outline{};

  /// Makes it the position of one of those.
  void leave_out(const Omission& omission) {
    left -= omission.tiles;
    for (Subrack& tiles : unsettled) tiles -= omission.tiles;
    loss += omission.penalty;
    grouped = false;
  }

  int line_count(int direction) const { return std::popcount(along(lines, direction)); }
};

/// Short words can cross almost anywhere, so with them the counting bound does not pay.
inline bool pays_to_count(const Rules& rules) { return rules.min_word > 3; }

/// Asks the bounds about the positions of one task. See grow.cpp for `kPlain`.
template <bool kPlain>
class PositionBounds {
 public:
  /// `true_letters` are null unless the words are merged.
  PositionBounds(SolverState& state, const Task& task, const OpenLetterSets* true_letters)
      : state_(state),
        true_letters_(true_letters),
        max_singles_(task.max_singles),
        may_leave_tiles_(task.may_leave_tiles) {
    for (int lines = 0; lines <= kMaxDice; ++lines) {
      losses_[lines] = state.partition.losses(lines);
      if (narrow_ < kMaxDice) narrow_losses_[lines] = state.narrow_partition.losses(lines);
    }
  }

  /// The partition bound for one direction: `[n][tiles]` is the least loss of tiles in n lines.
  using Losses = std::array<const std::int16_t*, kMaxDice + 1>;
  const Losses& losses(const Position& position, int direction) const {
    return !kPlain && box_ && position.line_count(direction) > narrow_ ? narrow_losses_ : losses_;
  }
  /// For one direction of a position whose unsettled tiles lie in so many lines.
  const std::int16_t* entry(const Position& position, int direction, int lines) const {
    return losses(position, direction)[lines] + position.unsettled[direction];
  }
  /// What the two directions' losses to come may add up to.
  int allowed(int budget) const { return budget + state_.switches.leeway(Bound::kPartition); }

  /// Across and down, the cells of any line in which a tile would leave the rules' box.
  std::array<CellBits, 2> outside_the_box(const Position& position) const {
    if (kPlain || !box_) return {};
    const auto outside = [&](int direction) {
      const auto [narrow, wide] = std::minmax(box_->rows, box_->columns);
      const int room = std::min(position.line_count(direction) > narrow ? narrow : wide, kMaxDice);
      const CellBits used = along(position.lines, 1 - direction);
      const int first = std::max<int>(0, std::bit_width(used) - room);
      return ~stretch(first, std::countr_zero(used) + room - first);
    };
    return {outside(kAcross), outside(kDown)};
  }

  /// Whether the other bounds let the position be finished, losing at most `budget` more.
  bool may_finish(const Position& position, int budget) const {
    if (kPlain) return has_shape(position, budget);
    if (box_ && !box_->holds(position.line_count(kAcross), position.line_count(kDown)))
      return false;
    if (position.grouped) return true;
    if (!has_required_tiles(position, budget)) return false;
    if (const Rack::Kind* single = state_.uncrossable;
        single != nullptr && state_.rack.holds(position.left, *single) &&
        single->value +
                loss_with_word(state_.rack, state_.partition, position.unsettled, single->one) >
            budget) {
      return false;
    }
    return position.irregular ||
           ((!asks_counting_ || has_crossings(position, budget)) && has_shape(position, budget));
  }

  /// The same for the bounds that need the position's last move on the board. They bring the
  /// position up to date.
  bool may_finish_on(const Board& board, const Trail& trail, Position& position, int budget) const {
    for (const int i : Members(position.missing)) {
      if (!has_place(state_.required[i], board, position.left)) return false;
    }
    if (position.irregular) return may_join_up(board, trail, position, budget);
    if (!asks_counting_) return true;
    // The counting bound again, now that the board tells which open tiles share a line.
    const CrossingCounts::Words before = position.words;
    for (const int direction : {kAcross, kDown}) {
      position.words[direction] = board.most_open_in_a_line(1 - direction);
    }
    return position.words == before || has_crossings(position, budget);
  }

 private:
  /// The bridge bound. A position that has become regular meets the other bounds from here on.
  [[gnu::noinline]] bool may_join_up(const Board& board, const Trail& trail, Position& position,
                                     int budget) const {
    const int left = state_.rack.size(position.left);
    const int min_word = state_.game.rules.min_word;
    for (const int direction : {kAcross, kDown}) {
      const int singles =
          state_.levels.most_singles(state_.rack.bits(position.unsettled[direction]), budget);
      const int needed = tiles_for_lines(board, direction, position.empty, min_word);
      if (!can_bridge(needed - singles * (min_word - 1), left, state_.switches)) return false;
    }
    const CellSet in_words = trail.cells();
    const CellSet tiles = in_words | state_.kept.cells;
    const int gap = tiles_to_join(tiles, board.walls(), position.lines);
    const bool regular = gap == 0 && tiles == in_words;
    if (board.open_lines() == 0 && !regular) return false;
    if (!can_bridge(gap, left, state_.switches)) return false;
    position.irregular = !regular || may_leave_tiles_;
    return position.irregular || may_finish(position, budget);
  }

  /// Inlined, so that it gets the bit instructions of the search's target.
  [[gnu::always_inline]] bool has_crossings(const Position& position, int budget) const {
    const Rack& rack = state_.rack;
    const TileBits left = rack.bits(position.left);
    CrossingsToCome most = state_.crossings.to_come(position.words, count_bits(left));
    most.all = std::min<int>(most.all, position.crossings_left);
    const std::array open{rack.bits(position.unsettled[kAcross] - position.left),
                          rack.bits(position.unsettled[kDown] - position.left)};
    return most.possible && state_.levels.least_loss(open, left, most) <= budget;
  }

  bool has_required_tiles(const Position& position, int budget) const {
    for (const int i : Members(position.missing)) {
      const int loss = loss_with_word(state_.rack, state_.partition, position.unsettled,
                                      state_.required[i].subrack);
      if (loss > budget + state_.switches.leeway(Bound::kRequired)) return false;
    }
    return true;
  }

  /// Whether a required word can still come from the tiles left, or cross some that are open.
  [[gnu::noinline]] bool has_place(const RackWord& word, const Board& board, Subrack left) const {
    const int leeway = state_.switches.leeway(Bound::kRequiredPlace);
    if (leeway > 0 || state_.rack.take(left, word.subrack)) return true;
    for (const int number : Members(board.open_lines())) {
      const Board::Line& line = board.line(number);
      const int last = std::min<int>(std::bit_width(line.open) - 1 + leeway, kSide - word.length);
      for (int first = std::max(0, std::countr_zero(line.open) + 1 - word.length); first <= last;
           ++first) {
        bool fits = line.has_room(stretch(first, word.length));
        Word fresh;
        for (int i = 0; i < word.length && fits; ++i) {
          if (!has(line.open, first + i)) {
            fresh.push_back(word.word[i]);
          } else if (true_letters_ != nullptr) {
            fits = (true_letters_->along(number)[first + i] & state_.letter_sets.of(word, i)) != 0;
          } else {
            fits = letter_of(line.symbols[first + i]) == word.symbols[i];
          }
        }
        if (fits && state_.rack.take(left, fresh)) return true;
      }
    }
    return false;
  }

  bool has_shape(const Position& position, int budget) const {
    const auto [across, down] = position.unsettled;
    const TileBits undecided = state_.rack.bits(across + down - position.left);
    const int singles =
        std::min(state_.levels.most_singles(undecided, budget) + leeway_, max_singles_);
    const int tiles = std::popcount(state_.rack.bits(position.left));
    if (singles < 0) return false;
    if (singles > most_singles_ || tiles < Shapes::kFewestTiles) return true;
    if (std::max(position.line_count(kAcross), position.line_count(kDown)) > kSmallSide)
      return true;
    const ShapeLimits limits{
        tiles, singles, {state_.partition.most_words(across), state_.partition.most_words(down)}};
    return state_.shapes.can_finish(position.outline.normal(position.lines), limits);
  }

  SolverState& state_;
  const OpenLetterSets* true_letters_;
  int max_singles_;
  bool may_leave_tiles_;
  /// Kept tiles that lie apart could grow past the board's edge, so they always get a box.
  std::optional<Box> box_ = state_.game.rules.box || state_.kept.empty() ? state_.game.rules.box
                                                                         : Box{kMaxDice, kMaxDice};
  bool asks_counting_ = pays_to_count(state_.game.rules);
  int most_singles_ = state_.shapes.most_singles();
  int leeway_ = state_.switches.leeway(Bound::kShapes);
  int narrow_ = state_.narrow;
  Losses losses_{};
  Losses narrow_losses_{};
};

}  // namespace cubes
