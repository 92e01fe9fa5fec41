#include "verdicts.h"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <vector>

#include "check/judge.h"

namespace cubes {
namespace {

using Value = nlohmann::ordered_json;

/// The tiles outside the largest connected group, for the page to mark.
std::vector<Tile> stray_tiles(const Grid& grid) {
  // Each group in turn is moved to the front of the tiles that are left.
  std::vector<Tile> tiles = grid.tiles();
  auto largest_begin = tiles.begin();
  auto largest_end = tiles.begin();
  for (auto begin = tiles.begin(); begin != tiles.end();) {
    auto end = begin + 1;
    for (auto from = begin; from != end; ++from) {
      end = std::partition(end, tiles.end(), [&](const Tile& to) {
        return std::abs(to.row - from->row) + std::abs(to.column - from->column) == 1;
      });
    }
    if (end - begin > largest_end - largest_begin) {
      largest_begin = begin;
      largest_end = end;
    }
    begin = end;
  }
  tiles.erase(largest_begin, largest_end);
  return tiles;
}

/// The faults that laying more dice need not mend. A first die has none, and neither have dice that
/// are still in the tray, or a required word that is still to come.
std::vector<std::string> mistakes(Game game, const IsWord& is_word, const Grid& grid) {
  if (grid.tiles().size() < 2) return {};
  game.rules.required.clear();
  return judge(game, is_word, grid).faults;
}

Value words_json(const Verdict& verdict, const Alphabet& alphabet) {
  Value words = Value::array();
  for (const LaidWord& word : verdict.words) {
    words.push_back({{"word", alphabet.spell(word.word)},
                     {"text", word.text},
                     {"row", word.row},
                     {"column", word.column},
                     {"across", word.direction == Direction::kAcross},
                     {"score", word.score},
                     {"legal", word.legal}});
  }
  return words;
}

}  // namespace

std::string roll_text(const Roll& roll, const Alphabet& alphabet) {
  std::string text = alphabet.spell(roll);
  std::replace(text.begin(), text.end(), '*', '?');
  return text;
}

Value tiles_json(const Grid& grid, const Alphabet& alphabet) {
  Value tiles = Value::array();
  for (const Tile& tile : grid.tiles()) {
    tiles.push_back({{"row", tile.row},
                     {"column", tile.column},
                     {"letter", alphabet[tile.letter].lower},
                     {"blank", tile.blank}});
  }
  return tiles;
}

Value verdict_json(const Setup& setup, const Grid& grid, const Roll& roll) {
  const Game& game = setup.game;
  const IsWord is_word = [&](const Word& word) { return setup.dictionary.trie.contains(word); };
  const Verdict verdict = judge(game, is_word, grid, roll);
  Value strays = Value::array();
  for (const Tile& tile : stray_tiles(grid)) {
    strays.push_back({{"row", tile.row}, {"column", tile.column}});
  }
  return {{"grid", grid.text(game.alphabet)},
          {"tiles", tiles_json(grid, game.alphabet)},
          {"words", words_json(verdict, game.alphabet)},
          {"strays", strays},
          {"unused", roll_text(verdict.unused, game.alphabet)},
          {"unusedValue", value_of(verdict.unused, game.values)},
          {"score", verdict.score},
          {"faults", verdict.faults},
          {"mistakes", mistakes(game, is_word, grid)}};
}

}  // namespace cubes
