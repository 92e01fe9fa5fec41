#include "solve/bounds/patterns.h"

namespace cubes {
namespace {

constexpr std::size_t kMostPatterns = 8;
/// With fewer, the search word by word is the quicker, however few the patterns are.
constexpr int kFewestCrossings = 5;

/// Grows each pattern once from its first cell in reading order, settling slots as the search does.
class PatternLister {
 public:
  PatternLister(const Rules& rules, const CrossingCounts& counts)
      : rules_(rules), counts_(counts) {}

  /// As grids of one letter, a grid or its transpose. It stops at one more than kMostPatterns.
  std::vector<Grid> list(int tiles, int crossings) && {
    board_.keep(kMiddle, kMiddle, 0);
    tiles_.push_back({kMiddle, kMiddle, 1});
    grow({tiles - 1, tiles - crossings, {}});
    return std::move(found_);
  }

 private:
  struct Left {
    int tiles;
    int singles;
    CrossingCounts::Words laid;
  };

  void grow(const Left& left) {
    if (found_.size() > kMostPatterns) return;
    if (board_.open_lines() == 0) return finish(left);
    if (!may_cross_enough(left)) return;
    const LineSet lines = board_.joined_lines() != 0 ? board_.joined_lines() : board_.open_lines();
    const int index = std::countr_zero(lines);
    const CellBits open = board_.line(index).open;
    const CellBits pairs = open & open >> 1;
    const Spot anchor = spot_of(index, std::countr_zero(pairs != 0 ? pairs : open));
    if (left.singles > 0) try_run(anchor, 1, left);
    for (int length = rules_.min_word; length <= left.tiles + count_bits(open); ++length) {
      for (int at = std::max(first_cell(anchor), anchor.at + 1 - length); at <= anchor.at; ++at) {
        try_run({anchor.direction, anchor.line, at}, length, left);
      }
    }
  }

  /// The first of that line that does not come before the pattern's first cell.
  static int first_cell(const Spot& spot) {
    if (spot.direction == kAcross) return spot.line == kMiddle ? kMiddle : 0;
    return spot.line < kMiddle ? kMiddle + 1 : kMiddle;
  }

  /// By the counting bound.
  bool may_cross_enough(const Left& left) const {
    if (left.laid == CrossingCounts::Words{}) return true;
    CrossingCounts::Words reach;
    int undecided = left.tiles;
    for (const int way : {kAcross, kDown}) reach[way] = board_.most_open_in_a_line(1 - way);
    for (const int line : Members(board_.open_lines()))
      undecided += count_bits(board_.line(line).open);
    const CrossingsToCome& most = counts_.to_come(reach, left.tiles);
    return most.possible && most.all >= undecided - left.singles && undecided >= left.singles;
  }

  void try_run(const Spot& start, int length, Left left) {
    const Board::Line& line = board_.line(line_index(start.direction, start.line));
    const CellBits run = stretch(start.at, length);
    left.tiles -= count_bits(run & ~line.open);
    if (left.tiles < 0 || !line.has_room(run)) return;
    length == 1 ? --left.singles : ++left.laid[start.direction];
    const std::size_t before = tiles_.size();
    const Board::Change change = board_.settle(start, kAnyLetters.data(), length);
    for (const int at : Members(change.fresh)) tiles_.push_back(tile_at(start, at - start.at, 1));
    grow(left);
    tiles_.resize(before);
    board_.undo(start, length, change);
  }

  void finish(const Left& left) {
    if (left.tiles > 0 || left.singles > 0) return;
    Grid grid(tiles_);
    if (rules_.box && !rules_.box->holds(grid.rows(), grid.columns())) return;
    if (!(grid.transposed() < grid)) found_.push_back(std::move(grid));
  }

  static constexpr std::array<Symbol, kMaxDice> kAnyLetters{};
  const Rules& rules_;
  const CrossingCounts& counts_;
  Board board_;
  std::vector<Tile> tiles_;
  std::vector<Grid> found_;
};

/// A tile's place in a word.
struct InWord {
  int word;
  int at;
};

/// Crossings go first, and among equals the cell whose words have the most letters so far.
Pattern in_filling_order(const Grid& grid) {
  Pattern pattern;
  pattern.is_its_transpose = grid == grid.transposed();
  std::vector<std::vector<InWord>> words_of(grid.tiles().size());  // one or two for each tile
  for (const std::vector<int>& run : grid.runs()) {
    for (int at = 0; at < std::ssize(run); ++at)
      words_of[run[at]].push_back({static_cast<int>(pattern.orders.size()), at});
    pattern.orders.emplace_back();
  }
  const auto urgency = [&](const std::vector<InWord>& words) {
    int letters = 0;
    for (const InWord& in : words) letters += pattern.orders[in.word].size();
    return std::pair(words.size(), letters);
  };
  while (pattern.squares.size() < words_of.size()) {
    const auto next = absl::c_max_element(
        words_of, [&](const auto& a, const auto& b) { return urgency(a) < urgency(b); });
    const Tile& tile = grid.tiles()[next - words_of.begin()];
    pattern.squares.push_back({tile.cell(), {next->front().word, next->back().word}});
    pattern.crossings += static_cast<int>(next->size() == 2);
    for (const InWord& in : *next) pattern.orders[in.word].push_back(in.at);
    next->clear();
  }
  return pattern;
}

}  // namespace

const std::optional<std::vector<Pattern>>& Patterns::with(int tiles, int crossings) {
  const auto [entry, is_new] = known_.try_emplace({tiles, crossings});
  if (!is_new || crossings < kFewestCrossings) return entry->second;
  const std::vector<Grid> grids = PatternLister(rules_, counts_).list(tiles, crossings);
  if (grids.size() > kMostPatterns) return entry->second;
  std::vector<Pattern>& patterns = entry->second.emplace();
  for (const Grid& grid : grids) patterns.push_back(in_filling_order(grid));
  return entry->second;
}

}  // namespace cubes
