// The blank bound: of all the ways to place the blanks in one grid of letters, one is searched.
//
// Where a letter stands on real tiles and on blanks, they can change places, and the loss is least
// with the real tiles on the crossings. So it is enough to search the placing in which the real
// tiles go to crossed cells first, and otherwise to the cells that are laid first. The other
// placings are listed once a grid is finished, and none of them loses less.
//
// In that placing, a word takes a blank although a real tile is left only to save that tile for a
// crossing. It makes two promises then: the blank stays single, and each real tile of that letter
// that is still off the board will be crossed.
//
// The selections of a group differ in their real tiles, so for them every placing is searched.
#pragma once

#include <array>

#include "solve/core/board.h"
#include "solve/core/switches.h"
#include "solve/core/vocabulary.h"

namespace cubes {

/// A word with a tile chosen for each letter.
struct TiledWord {
  std::array<Symbol, kMaxDice> symbols;
  Subrack tiles;   ///< All of its own.
  Subrack left;    ///< Off the board after it.
  TileBits saved;  ///< The kinds whose tiles in `left` must be crossed.
};

/// Chooses tiles for a word that starts in cell `first` of a line.
struct BlankPlacer {
  const Rack& rack;
  const Switches& switches;
  const Board::Line& line;
  int first;
  const RackWord& word;
  bool tries_all;  ///< The bound does not apply.
  int most_saved;  ///< No more of the tiles that are then left can be crossed.

  /// Calls `use` with each way to choose the tiles from letter `i` on, real tiles first.
  template <class Use>
  void place(TiledWord tiled, int i, const Use& use) const {
    for (; i < word.length; ++i) {
      const Symbol letter = word.symbols[i];
      if (has(line.open, first + i)) {
        if (must_stay_single(line.symbols[first + i])) return;
        tiled.symbols[i] = line.symbols[first + i];
        tiled.tiles += rack.one(tiled.symbols[i]);
      } else if (!rack.holds_real(tiled.left, letter)) {
        if (!rack.can_take_blank(tiled.left, letter)) return;
        take(tiled, i, letter | kOnBlank);
      } else if (!may_save(tiled, i)) {
        take_real(tiled, i, letter);
      } else {
        TiledWord real = tiled;
        take_real(real, i, letter);
        place(real, i + 1, use);
        take(tiled, i, letter | kOnBlank | (tries_all ? 0 : kPromise));
        if (!tries_all) tiled.saved |= rack.tile(letter).bits();
      }
    }
    if (count_bits(tiled.saved & rack.bits(tiled.left)) <= most_saved) use(tiled);
  }

 private:
  /// Whether letter `i` may take a blank although it has a real tile.
  bool may_save(const TiledWord& tiled, int i) const {
    const Rack::Kind& kind = rack.tile(word.symbols[i]);
    if (!rack.can_take_blank(tiled.left, word.symbols[i])) return false;
    if (tries_all || kind.value + switches.leeway(Bound::kBlanks) <= 0) return tries_all;
    TileBits saved = (tiled.saved | kind.bits()) & rack.bits(tiled.left);
    for (int later = i + 1; later < word.length; ++later)
      saved &= ~rack.tile(word.symbols[later]).bits();
    return count_bits(saved) <= most_saved;
  }
  void take_real(TiledWord& tiled, int i, Symbol letter) const {
    take(tiled, i, letter | ((tiled.saved & rack.tile(letter).first) != 0 ? kPromise : 0));
  }
  void take(TiledWord& tiled, int i, Symbol symbol) const {
    tiled.symbols[i] = symbol;
    tiled.tiles += rack.one(symbol);
    tiled.left -= rack.one(symbol);
  }
};

}  // namespace cubes
