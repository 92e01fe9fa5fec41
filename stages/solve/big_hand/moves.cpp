// A word that holds a run may take in further runs of its line. So each stretch of the line that
// starts and ends with a run is a pattern, and the words are sought that hold all its letters.
#include "solve/big_hand/moves.h"

namespace cubes::big {
namespace {

/// How far a pattern reaches on one side of the run.
struct Reach {
  int cells = 0;  ///< Up to its last tile.
  int holes = 0;  ///< How many of those are empty.
  int room = 0;   ///< How many more cells a word can cover without touching the next run.
};

class MoveSearch {
 public:
  MoveSearch(SearchState& state, const MoveLimits& limits, const MoveVisitor& visit)
      : state_(state), limits_(limits), visit_(visit), pile_(state.table.pile()) {}

  bool through(const Run& run) {
    return for_each_reach(run.first, run.step * -1, most_tiles_, [&](const Reach& before) {
      const int holes = most_tiles_ - before.holes;
      return for_each_reach(run[run.length - 1], run.step, holes, [&](const Reach& after) {
        pattern_ = {run[-before.cells], run.step, before.cells + run.length + after.cells};
        room_before_ = run.length > 0 ? before.room : 0;
        room_after_ = after.room;
        return fill_pattern(before.holes + after.holes);
      });
    });
  }

 private:
  template <class Visit>
  bool for_each_reach(Cell end, Cell step, int most_holes, const Visit& visit) const {
    const auto holds = [&](int cells) { return table_.holds(end + step * cells); };
    for (Reach reach; reach.holes <= most_holes;) {
      const int spare = most_holes - reach.holes;
      reach.room = 0;
      while (reach.room < spare && !holds(reach.cells + reach.room + 2)) ++reach.room;
      state_.work.add(2 + reach.room / 2);
      if (!visit(reach)) return false;
      reach.holes += reach.room + 1;
      reach.cells += reach.room + 1;
      while (holds(reach.cells + 1)) ++reach.cells;
    }
    return true;
  }

  bool fill_pattern(int holes) {
    int most_added = std::min(most_tiles_, holes + room_before_ + room_after_);
    if (most_added == 0) return true;
    std::array<Letter, kMaxTiles + 1> given;  // NOLINT: only what is written is read
    std::size_t count = 0;
    for (int i = 0; i < pattern_.length; ++i) {
      if (table_.holds(pattern_[i])) given[count++] = table_.letter(pattern_[i]);
    }
    Pile others = pile_;
    if (limits_.must_lay != 0) {
      given[count++] = limits_.must_lay;
      others.remove(limits_.must_lay);
      --most_added;
    }
    return state_.words.for_each(std::span(given).first(count), others, most_added,
                                 [this](Letters word) { return align(word); });
  }

  bool align(Letters word) {
    const int extra = static_cast<int>(word.size()) - pattern_.length;
    const int last = std::min(extra, room_before_);
    for (int before = std::max(0, extra - room_after_); before <= last; ++before) {
      if (!matches(word.subspan(before))) continue;
      move_.run = {pattern_[-before], pattern_.step, static_cast<int>(word.size())};
      move_.word = word;
      if (!choose_tiles(0)) return false;
    }
    return ++words_ < limits_.most_words;
  }

  bool matches(Letters letters) const {
    for (int i = 0; i < pattern_.length; ++i) {
      if (table_.holds(pattern_[i]) && table_.letter(pattern_[i]) != letters[i]) return false;
    }
    return true;
  }

  /// A real tile or a blank for each of the word's empty cells, from this one on.
  bool choose_tiles(int at) {
    while (at < move_.run.length && table_.holds(move_.run[at])) ++at;
    if (at == move_.run.length) return move_.tiles.empty() || visit_(move_);
    state_.work.add(2);
    const Cell cell = move_.run[at];
    for (const bool blank : {false, true}) {
      const Tile tile{cell.row, cell.column, move_.word[at], blank};
      if (pile_.count(tile.face()) == 0) continue;
      pile_.remove(tile.face());
      move_.tiles.push_back(tile);
      if (!choose_tiles(at + 1)) return false;
      move_.tiles.pop_back();
      pile_.add(tile.face());
      if (limits_.spare_blanks) break;
    }
    return true;
  }

  SearchState& state_;
  const Tabletop& table_ = state_.table;
  const MoveLimits& limits_;
  const MoveVisitor& visit_;
  Pile pile_;
  const int most_tiles_ = std::min(limits_.most_tiles, pile_.size());
  Run pattern_;
  int room_before_ = 0;
  int room_after_ = 0;
  int words_ = 0;
  Move move_;
};

}  // namespace

bool for_each_move(SearchState& state, const Run& run, const MoveLimits& limits,
                   const MoveVisitor& visit) {
  return MoveSearch(state, limits, visit).through(run);
}

bool crosses_well(SearchState& state, const Move& move) {
  return absl::c_all_of(
      move.tiles, [&](const Tile& tile) { return state.reads_well(tile, turned(move.run.step)); });
}

}  // namespace cubes::big
