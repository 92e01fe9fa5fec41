// What every method of laying a big hand works with.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "solve/big_hand/tabletop.h"
#include "solve/big_hand/word_finder.h"
#include "solve/core/switches.h"

namespace cubes::big {

struct SearchState {
  SearchState(Game game, const Dictionary& dictionary, const Switches& switches)
      : game(std::move(game)), switches(switches), words(this->game, dictionary, work) {}
  SearchState(const SearchState&) = delete;

  /// Whether a run is one tile or a word. An empty cell in it reads as `missing`.
  bool reads_well(const Run& run, Letter missing = 0) {
    return run.length == 1 || words.accepts(table.read(run, missing));
  }
  /// Whether a tile on this empty cell would read well in that direction.
  bool reads_well(const Tile& tile, Cell step) {
    return reads_well(table.run(tile.cell(), step), tile.letter);
  }
  bool is_rare(Letters word) {
    if (!rarity || word.size() == 1) return false;
    work.add(8);
    return word.size() > kMaxDice || rarity(Word(word));
  }
  /// The table's words with their runs, sorted by their letters.
  std::vector<std::pair<LongWord, Run>> laid_words();
  /// Two runs that read alike, if the rules forbid that.
  std::optional<std::pair<Run, Run>> repeat();

  const Game game;
  const Switches switches;
  Work work;
  Random random;
  WordFinder words;
  Tabletop table{game.values};
  std::function<bool(const Word&)> rarity;  ///< Question::is_rare.
};

}  // namespace cubes::big
