// Every grid of one roll that reaches a target score.
//
// A grid grows from one tile. Each tile has two slots, across and down, and in a finished grid
// each slot holds either a word or the tile alone. So trying both for one open slot after another
// reaches every connected grid that holds the first tile. Kept tiles are all first tiles, and what
// grows from them counts if it is connected.
//
// A tile scores its value twice, once for each slot with a word. With V the roll's value, a grid
// thus scores 2V less its loss: the value of each tile alone in a slot, and three times that of
// each unused tile. The loss never shrinks, so a position with 2V - loss < target can be dropped.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <vector>

#include "reference/reference.h"

namespace cubes::reference {

class Layouts {
 public:
  struct Found {
    std::set<Grid> grids;        ///< Each of them, or (with none kept) its transpose, or both.
    int next_target = kNoFloor;  ///< No other grid scores more than this.
  };

  /// `words` are all the legal words that the roll spells. Each grid holds the tiles of `keep`.
  Layouts(const Game& game, const Roll& roll, Grid keep, std::vector<Word> words, Ties ties);

  Found reaching(int target);
  std::uint64_t nodes() const { return nodes_; }

 private:
  // Room for a word of any length, and the cell past it, on each side of any tile.
  static constexpr int kSide = 4 * kMaxDice + 1;
  static constexpr int kCentre = kSide * kSide / 2;
  static constexpr int kAcross = 1;
  static constexpr int kDown = kSide;
  static constexpr Letter kEmpty = 0;
  static constexpr Letter kWall = 255;  // a cell that must stay empty
  static bool is_tile(Letter cell) { return cell != kEmpty && cell != kWall; }

  struct Slot {
    int cell;
    int step;  // kAcross or kDown
    friend bool operator==(const Slot&, const Slot&) = default;
  };
  /// A word, and the place of one of its letters.
  struct Entry {
    const Word* word;
    int index;
  };
  struct Position {
    std::array<Letter, std::size_t{kSide} * kSide> cells{};
    PerLetter<int> hand{};
    std::vector<Tile> tiles;
    std::vector<Slot> open;
    std::vector<const Word*> words;
    const Entry* first = nullptr;  // across the centre
    int loss = 0;
  };

  void start(const Position& position, Letter face);
  void start_from_kept_tiles(Position position);
  void grow(const Position& position);
  void finish(const Position& position);
  bool meets_the_rules(const Position& position) const;
  bool within_reach(int loss);

  Slot tightest_slot(const Position& position) const;
  static bool can_stand_alone(const Position& position, Slot slot);
  bool fits(const Position& position, Slot slot, const Entry& entry) const;

  void leave_alone(const Position& position, Slot slot);
  void lay(const Position& position, Slot slot, const Entry& entry);
  void fill(const Position& position, Slot first, int i);
  static void put(Position& position, int cell, Letter letter, Letter face);
  static void close(Position& position, Slot first, int length);

  const Game& game_;
  Roll roll_;
  Grid keep_;
  int ceiling_;
  std::vector<Word> words_;
  PerLetter<std::vector<Entry>> entries_;  // by the letter at that place
  Ties ties_;
  int target_ = 0;
  Found found_;
  std::uint64_t nodes_ = 0;
};

}  // namespace cubes::reference
