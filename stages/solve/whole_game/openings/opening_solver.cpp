#include "solve/whole_game/openings/opening_solver.h"

#include <tuple>
#include "solve/roll/trail.h"

namespace cubes {
namespace {

/// What the board does not say about a half-built grid.
struct HalfGrid {
  int value = 0;  ///< Of its words.
  int free = 0;   ///< How many dice are off the board.
  Matching dice{};
  PreciousLetters::Set on_no_free_die = 0;
  LineSet lines = 0;          ///< Those that hold a tile.
  std::uint32_t missing = 0;  ///< The required words that are not yet laid, a bit each.
};

Letter face_of(Symbol symbol) { return is_blank(symbol) ? kBlank : symbol; }

/// The tiles that can still be crossed, as the board has them.
struct OpenTiles {
  OpenTiles(const Board& board, const PreciousLetters& precious) {
    for (const int line : Members(board.open_lines())) {
      const int before = letters.size();
      for (const int at : Members(board.line(line).open)) {
        const Symbol symbol = board.line(line).symbols[at];
        letters.push_back(letter_of(symbol));
        twice |= once & precious.of(face_of(symbol));
        once |= precious.of(face_of(symbol));
      }
      reach[direction_of(line)] = std::max(reach[direction_of(line)], letters.size() - before);
    }
  }

  Word letters;
  std::array<int, 2> reach{};  ///< As in Room.
  /// The precious letters that are among them at least so often.
  PreciousLetters::Set once = 0;
  PreciousLetters::Set twice = 0;
};

class OpeningSearch {
 public:
  OpeningSearch(OpeningState& state, const Opening& opening, const GridSink& sink,
                const StopCheck& should_stop)
      : state_(state), opening_(opening), sink_(sink), should_stop_(should_stop) {}

  Effort run() {
    const HalfGrid empty{.free = static_cast<int>(game_.dice.size()),
                         .missing = static_cast<std::uint32_t>(bit(rules_.required.size()) - 1)};
    lay(empty, {kAcross, kMiddle, kMiddle}, opening_.word);
    return effort_;
  }

 private:
  /// A run of open tiles.
  struct Slot {
    Spot anchor;  ///< Its first tile.
    CellBits run;
  };
  struct LaidWord {
    std::uint32_t number;
    Spot start;
  };
  using Symbols = std::array<Symbol, kMaxDice>;

  /// The whole search.
  void grow(const HalfGrid& grid) {
    spend(kStepsPerBound);
    const OpenTiles open(board_, precious_);
    const Room room{open.reach, grid.free, open.letters.size()};
    WordSums& sums = bound_.without(grid.on_no_free_die & ~open.once);
    if (grid.value + sums.to_come(room) < needed_ || !has_dice_for_required(grid, open)) return;
    ++effort_.nodes;
    if (room.open == 0) return finish(grid);
    const Slot slot = choose_slot(grid);
    const Letter anchor = face_of(line_of(slot.anchor).symbols[slot.anchor.at]);
    const unsigned stay_open = open.twice | (open.once & ~precious_.of(anchor));
    lay_words(grid, slot, room, bound_.without(grid.on_no_free_die & ~stay_open));
    if (std::has_single_bit(slot.run)) wall_in(grid, slot.anchor);
  }

  /// Tiles that touch have the fewest words, and go first. Otherwise it is the tile whose settling
  /// will lower the bound most: the last of a precious letter, or one that shortens a reach.
  Slot choose_slot(const HalfGrid& grid) const {
    if (board_.joined_lines() != 0) {
      const int line = std::countr_zero(board_.joined_lines());
      const CellBits cells = board_.line(line).open;
      const int at = std::countr_zero(cells & cells >> 1);
      return {spot_of(line, at), cells & ~(cells + bit(at))};
    }
    Slot best{};
    std::tuple highest(false, 0, 0);
    for (const int number : Members(board_.open_lines())) {
      const Board::Line& line = board_.line(number);
      for (const int at : Members(line.open)) {
        const std::tuple merit((precious_.of(face_of(line.symbols[at])) & grid.on_no_free_die) != 0,
                               count_bits(line.open),
                               -board_.open_line_count(direction_of(number)));
        if (merit <= highest) continue;
        highest = merit;
        best = {spot_of(number, at), bit(at)};
      }
    }
    return best;
  }

  /// Each word that fits the slot, and that is worth enough with the best of what may come `after`.
  void lay_words(const HalfGrid& grid, const Slot& slot, Room room, WordSums& after) {
    const Spot& anchor = slot.anchor;
    const Board::Line& line = line_of(anchor);
    const int run = count_bits(slot.run);
    const int in_line = count_bits(line.open);
    ++room.reach[1 - anchor.direction];
    for (int length = std::max(2, run); length <= grid.free + in_line; ++length) {
      int rest = kNoValue;
      for (int old = std::max(run, length - grid.free); old <= std::min(length, in_line); ++old) {
        const int fresh = length - old;
        rest =
            std::max(rest, after.to_come({room.reach, room.free - fresh, room.open - old + fresh}));
      }
      for (const RankedWords::Through word :
           later_words(letter_of(line.symbols[anchor.at]), length)) {
        const RankedWords::Entry& entry = words_.entries()[word.number];
        spend(1);
        if (grid.value + entry.value + rest < needed_) break;
        const Spot start{anchor.direction, anchor.line, anchor.at - word.before};
        if (is_in_part(word.number) && fits(grid, slot, start, entry.word)) {
          lay(grid, start, word.number);
        }
      }
    }
  }

  std::span<const RankedWords::Through> later_words(Letter letter, int length) const {
    const auto all = words_.through(letter, length);
    const auto is_earlier = [&](RankedWords::Through word) { return word.number < first_word_; };
    return all.subspan(absl::c_partition_point(all, is_earlier) - all.begin());
  }

  bool fits(const HalfGrid& grid, const Slot& slot, const Spot& start, const Word& word) const {
    if (start.at < 1 || start.at + word.size() >= kSide) return false;
    const Board::Line& line = line_of(start);
    const CellBits cells = stretch(start.at, word.size());
    if (!line.has_room(cells) || (slot.run & ~cells) != 0) return false;
    for (const int at : Members(cells & line.open)) {
      if (letter_of(line.symbols[at]) != word[at - start.at]) return false;
    }
    return count_bits(cells & ~line.open) <= grid.free;
  }

  bool is_in_part(std::uint32_t number) const {
    return laid_.size() > 1 || (number & (opening_.parts - 1)) == opening_.part;
  }

  void lay(HalfGrid grid, const Spot& start, std::uint32_t number) {
    const Word& word = words_.entries()[number].word;
    const auto is_twin = [&](const LaidWord& other) { return other.number == number; };
    if (stopped_ || (rules_.no_repeats && absl::c_any_of(laid_, is_twin))) return;
    spend(kStepsPerLetter * word.size());
    grid.lines |= lines_under(start, word.size());
    if (rules_.box && !rules_.box->holds(count_bits(along(grid.lines, kAcross)),
                                         count_bits(along(grid.lines, kDown)))) {
      return;
    }
    for (const int i : Members(grid.missing)) {
      if (rules_.required[i] == word) grid.missing &= ~bit(i);
    }
    Symbols symbols{};
    laid_.push_back({number, start});
    choose_tiles(grid, symbols, 0);
    laid_.pop_back();
  }

  /// Gives the last word's letters their tiles, from number `i` on, and goes on with the search.
  void choose_tiles(HalfGrid& grid, Symbols& symbols, int i) {
    const auto [number, start] = laid_.back();
    const Word& word = words_.entries()[number].word;
    if (i == word.size()) {
      note_spent_dice(grid);
      return settle(grid, start, symbols.data(), word.size());
    }
    const Board::Line& line = line_of(start);
    if (has(line.open, start.at + i)) {
      grid.value += game_.values[face_of(line.symbols[start.at + i])];
      return choose_tiles(grid, symbols, i + 1);
    }
    const auto add_tile = [&](HalfGrid& next, Symbol symbol) {
      const Letter face = face_of(symbol);
      if (!next.dice.add(dice_with_[face])) return;
      --next.free;
      next.value += game_.values[face];
      symbols[i] = symbol;
      tiles_.push_back(tile_at(start, i, word[i], face == kBlank));
      choose_tiles(next, symbols, i + 1);
      tiles_.pop_back();
    };
    if (dice_with_[kBlank] == 0) return add_tile(grid, word[i]);
    HalfGrid with_blank = grid;
    add_tile(grid, word[i]);
    add_tile(with_blank, word[i] | kOnBlank);
  }

  void note_spent_dice(HalfGrid& grid) const {
    for (const int number : Members<PreciousLetters::Set>(precious_.all() & ~grid.on_no_free_die)) {
      if (!Matching(grid.dice).add(dice_with_[precious_[number]]))
        grid.on_no_free_die |= bit(number);
    }
  }

  void wall_in(const HalfGrid& grid, const Spot& spot) {
    const Symbol symbol = line_of(spot).symbols[spot.at];
    settle(grid, spot, &symbol, 1);
  }

  void settle(const HalfGrid& grid, const Spot& start, const Symbol* symbols, int length) {
    if (stopped_) return;
    const Board::Change change = board_.settle(start, symbols, length);
    grow(grid);
    board_.undo(start, length, change);
  }

  /// The required-dice bound: what the open tiles lack of such a word must come from the free dice.
  bool has_dice_for_required(const HalfGrid& grid, const OpenTiles& open) const {
    if (grid.missing == 0 || switches_.off(Bound::kRequiredDice)) return true;
    for (const int i : Members(grid.missing)) {
      Roll left(open.letters);
      Matching dice = grid.dice;
      const int reach = std::max(open.reach[kAcross], open.reach[kDown]);
      if (rules_.required[i].size() > grid.free + reach) return false;
      for (const Letter letter : rules_.required[i]) {
        if (!left.remove(letter) && !dice.add(dice_with_[letter] | dice_with_[kBlank])) {
          return false;
        }
      }
    }
    return true;
  }

  void finish(const HalfGrid& half) {
    if (half.missing != 0 || (rules_.use_all && half.free > 0)) return;
    if (laid_.size() == 1 && opening_.part != 0) return;
    // A grid is reached from each place where its opening stands. Just one of those counts.
    for (const auto& [number, start] : std::span(laid_).subspan(1)) {
      if (number < opening_.word && rules_.required.empty()) return;
      if (number == opening_.word && seen_from(start, tiles_) < seen_from(laid_[0].start, tiles_))
        return;
    }
    spend(kStepsPerGrid);
    effort_.survivors = 1;
    sink_.offer_with_roll(Grid(tiles_), half.value, state_.rolls, game_.values);
    needed_ = least_bound();
  }

  /// A step is about the time that it takes to pass over one word.
  static constexpr int kStepsPerLetter = 4;
  static constexpr int kStepsPerBound = 25;
  static constexpr int kStepsPerGrid = 300;
  void spend(int steps) {
    constexpr int kStepsPerCheck = 2000;
    steps_ += steps;
    if (steps_ >= kStepsPerCheck) {
      steps_ = 0;
      stopped_ = stopped_ || is_due(should_stop_);
      needed_ = least_bound();
    }
  }

  const Board::Line& line_of(const Spot& spot) const {
    return board_.line(line_index(spot.direction, spot.line));
  }
  int least_bound() const {
    if (switches_.off(Bound::kWordValues)) return 2 * kNoValue;
    return sink_.wanted() - switches_.leeway(Bound::kWordValues);
  }
  std::uint32_t first_word() const {
    if (!rules_.required.empty() || switches_.off(Bound::kOpenings)) return 0;
    return opening_.word - switches_.leeway(Bound::kOpenings);
  }

  /// One that knows the admitted words from the first on. It takes longer to make than most
  /// openings to search, so neighbours share one.
  WordValueBound& make_bound() {
    const std::uint32_t step = std::max(1U, std::bit_floor(first_word_) / 4);
    const std::pair numbers(first_word_ / step * step, words_.admitted());
    if (std::exchange(state_.known, numbers) == numbers && state_.bound) return *state_.bound;
    WordValueBound& bound = state_.bound.emplace(game_, precious_);
    for (std::uint32_t number = numbers.first; number < numbers.second; ++number) {
      bound.include(words_.entries()[number].word, words_.entries()[number].value);
    }
    return bound;
  }

  OpeningState& state_;
  const Opening& opening_;
  const GridSink& sink_;
  const StopCheck& should_stop_;
  const Game& game_ = state_.job.game;
  const Switches& switches_ = state_.job.switches;
  const Rules& rules_ = game_.rules;
  const RankedWords& words_ = state_.words;
  const PreciousLetters& precious_ = words_.precious();
  const PerLetter<DiceSet> dice_with_ = dice_by_face(game_.dice);
  const std::uint32_t first_word_ = first_word();  ///< Earlier ones are not laid.
  WordValueBound& bound_ = make_bound();
  int needed_ = least_bound();
  Board board_;
  std::vector<LaidWord> laid_;
  std::vector<Tile> tiles_;
  Effort effort_;
  int steps_ = 0;
  bool stopped_ = false;
};

}  // namespace

Effort search_opening(OpeningState& state, const Opening& opening, const GridSink& sink,
                      const StopCheck& should_stop) {
  return OpeningSearch(state, opening, sink, should_stop).run();
}

}  // namespace cubes
