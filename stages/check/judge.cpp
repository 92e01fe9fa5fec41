#include "check/judge.h"

#include <algorithm>
#include <cstdlib>

namespace cubes {
namespace {

const Tile* tile_at(const Grid& grid, int row, int column) {
  for (const Tile& tile : grid.tiles()) {
    if (tile.row == row && tile.column == column) return &tile;
  }
  return nullptr;
}

std::vector<LaidWord> words_across(const Game& game, const Grid& grid) {
  std::vector<LaidWord> words;
  for (const Tile& first : grid.tiles()) {
    if (tile_at(grid, first.row, first.column - 1) != nullptr) continue;
    LaidWord laid;
    laid.row = first.row;
    laid.column = first.column;
    while (const Tile* tile = tile_at(grid, laid.row, laid.column + laid.word.size())) {
      laid.word.push_back(tile->letter);
      laid.text += written(*tile, game.alphabet);
      laid.score += tile->blank ? 0 : game.values[tile->letter];
    }
    if (laid.word.size() >= 2) words.push_back(laid);
  }
  return words;
}

std::vector<LaidWord> words_of(const Game& game, const Grid& grid) {
  std::vector<LaidWord> words = words_across(game, grid);
  for (LaidWord laid : words_across(game, grid.transposed())) {
    std::swap(laid.row, laid.column);
    laid.direction = Direction::kDown;
    words.push_back(laid);
  }
  return words;
}

bool connected(const Grid& grid) {
  // The tiles reached so far are moved to the front.
  std::vector<Tile> tiles = grid.tiles();
  auto reached = tiles.begin() + 1;
  for (auto from = tiles.begin(); from != reached; ++from) {
    reached = std::partition(reached, tiles.end(), [&](const Tile& to) {
      return std::abs(to.row - from->row) + std::abs(to.column - from->column) == 1;
    });
  }
  return reached == tiles.end();
}

std::string where(const LaidWord& laid) {
  return laid.text + " (row " + std::to_string(laid.row + 1) + ", column " +
         std::to_string(laid.column + 1) +
         (laid.direction == Direction::kAcross ? ", across)" : ", down)");
}

void judge_words(const Rules& rules, const IsWord& is_word, Verdict& verdict) {
  for (auto laid = verdict.words.begin(); laid != verdict.words.end(); ++laid) {
    const auto fault = [&](const std::string& reason) {
      laid->legal = false;
      verdict.faults.push_back(where(*laid) + " " + reason);
    };
    const auto same = [&](const LaidWord& other) { return other.word == laid->word; };
    if (!is_word(laid->word)) fault("is not in the word list");
    if (laid->word.size() < rules.min_word) {
      fault("is shorter than " + std::to_string(rules.min_word) + " letters");
    }
    if (std::binary_search(rules.banned.begin(), rules.banned.end(), laid->word)) {
      fault("is banned");
    }
    if (rules.no_repeats && std::any_of(verdict.words.begin(), laid, same)) {
      fault("is a repeat, and no word may stand twice");
    }
    verdict.score += laid->score;
  }
}

void judge_tiles(const Game& game, const Grid& grid, const Roll& roll, Verdict& verdict) {
  verdict.unused = roll;
  Roll lacking;
  for (const Tile& tile : grid.tiles()) {
    if (!verdict.unused.remove(tile.face())) lacking.add(tile.face());
  }
  for (const Letter tile : verdict.unused) verdict.score -= game.values[tile];
  if (!lacking.empty()) {
    verdict.faults.push_back("the grid needs tiles that the roll lacks: " +
                             game.alphabet.spell(lacking));
  }
  if (game.rules.use_all && !verdict.unused.empty()) {
    verdict.faults.push_back("every die must be placed, but these are not: " +
                             game.alphabet.spell(verdict.unused));
  }
}

void judge_limits(const Game& game, const Grid& grid, Verdict& verdict) {
  for (const Word& word : game.rules.required) {
    const auto same = [&](const LaidWord& laid) { return laid.word == word; };
    if (std::any_of(verdict.words.begin(), verdict.words.end(), same)) continue;
    verdict.faults.push_back("the required word " + game.alphabet.spell(word) + " is missing");
  }
  if (const auto& box = game.rules.box; box && !box->holds(grid.rows(), grid.columns())) {
    const auto size = [](int rows, int columns) {
      return std::to_string(rows) + "x" + std::to_string(columns);
    };
    verdict.faults.push_back("the grid is " + size(grid.rows(), grid.columns()) +
                             ", which does not fit " + size(box->rows, box->columns));
  }
}

}  // namespace

const std::string& written(const Tile& tile, const Alphabet& alphabet) {
  return tile.blank ? alphabet[tile.letter].lower : alphabet[tile.letter].upper;
}

Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Roll>& roll) {
  Verdict verdict;
  if (grid.tiles().size() > kMaxDice) {
    verdict.faults.push_back("the grid has more than " + std::to_string(kMaxDice) + " tiles");
    return verdict;
  }
  verdict.words = words_of(game, grid);
  const bool may_be_empty = roll && game.rules.required.empty() && !game.rules.box;
  if (verdict.words.empty() && !(grid.empty() && may_be_empty)) {
    verdict.faults.emplace_back("the grid holds no word");
  }
  if (!grid.empty() && !connected(grid)) {
    verdict.faults.emplace_back("the tiles are not all connected");
  }
  judge_words(game.rules, is_word, verdict);
  judge_limits(game, grid, verdict);
  if (roll) judge_tiles(game, grid, *roll, verdict);
  return verdict;
}

}  // namespace cubes
