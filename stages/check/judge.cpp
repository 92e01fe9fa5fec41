#include "check/judge.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/setup/setup.h"

namespace cubes {
namespace {

/// In reading order, the tiles of a word across follow each other.
void add_words_across(const Game& game, const Grid& grid, std::vector<LaidWord>& words) {
  const std::vector<Tile>& tiles = grid.tiles();
  const auto has_gap = [](const Tile& a, const Tile& b) {
    return a.row != b.row || a.column + 1 != b.column;
  };
  for (auto first = tiles.begin(), end = first; first != tiles.end(); first = end) {
    end = std::adjacent_find(first, tiles.end(), has_gap);
    if (end != tiles.end()) ++end;
    if (end - first < 2) continue;
    LaidWord& laid = words.emplace_back();
    laid.row = first->row;
    laid.column = first->column;
    laid.letters.reserve(end - first);
    for (auto tile = first; tile != end; ++tile) {
      laid.letters.push_back(tile->letter);
      laid.text += written(*tile, game.alphabet);
      laid.score += game.values[tile->face()];
    }
  }
}

std::vector<LaidWord> laid_words(const Game& game, const Grid& grid) {
  std::vector<LaidWord> words;
  words.reserve(grid.tiles().size());
  add_words_across(game, grid, words);
  const std::size_t across = words.size();
  add_words_across(game, grid.transposed(), words);
  for (std::size_t i = across; i < words.size(); ++i) {
    std::swap(words[i].row, words[i].column);
    words[i].direction = Direction::kDown;
  }
  return words;
}

std::vector<Cell> cells_of(const LaidWord& laid) {
  std::vector<Cell> cells;
  for (Cell cell{laid.row, laid.column}; cells.size() < laid.letters.size();) {
    cells.push_back(cell);
    ++(laid.direction == Direction::kAcross ? cell.column : cell.row);
  }
  return cells;
}

/// The cells outside the largest connected group of tiles, in reading order.
std::vector<Cell> stray_cells(const Grid& grid) {
  // Each group in turn is moved to the front of the tiles that are left.
  std::vector<Tile> tiles = grid.tiles();
  auto largest_begin = tiles.begin();
  auto largest_end = tiles.begin();
  for (auto begin = tiles.begin(), end = begin; begin != tiles.end(); begin = end) {
    end = begin + 1;
    for (auto from = begin; from != end; ++from) {
      end = std::partition(end, tiles.end(), [&](const Tile& to) {
        return std::abs(to.row - from->row) + std::abs(to.column - from->column) == 1;
      });
    }
    if (end - begin > largest_end - largest_begin) {
      largest_begin = begin;
      largest_end = end;
    }
  }
  tiles.erase(largest_begin, largest_end);
  std::sort(tiles.begin(), tiles.end());
  std::vector<Cell> cells;
  cells.reserve(tiles.size());
  for (const Tile& tile : tiles) cells.push_back({tile.row, tile.column});
  return cells;
}

void judge_words(const Rules& rules, const IsLongWord& is_listed, Verdict& verdict) {
  for (auto laid = verdict.words.begin(); laid != verdict.words.end(); ++laid) {
    const auto fault = [&](Fault::Code code) {
      laid->legal = false;
      verdict.faults.push_back(
          {code, cells_of(*laid), laid->letters, laid - verdict.words.begin()});
    };
    const auto same = [&](const LaidWord& other) { return other.letters == laid->letters; };
    if (!is_listed(laid->letters)) fault(Fault::kNotListed);
    if (std::ssize(laid->letters) < rules.min_word) fault(Fault::kTooShort);
    if (rules.bans(laid->letters)) fault(Fault::kBanned);
    if (rules.no_repeats && std::any_of(verdict.words.begin(), laid, same)) fault(Fault::kRepeated);
    verdict.score += laid->score;
  }
}

void judge_limits(const Rules& rules, Verdict& verdict) {
  for (const Word& word : rules.required) {
    const LongWord letters(word.begin(), word.end());
    const auto same = [&](const LaidWord& laid) { return laid.letters == letters; };
    if (std::any_of(verdict.words.begin(), verdict.words.end(), same)) continue;
    verdict.faults.push_back({Fault::kMissingWord, {}, letters});
  }
  if (rules.box && !rules.box->holds(verdict.grid.rows(), verdict.grid.columns())) {
    verdict.faults.push_back({Fault::kDoesNotFit});
  }
}

void judge_tiles(const Game& game, Verdict& verdict) {
  Hand& unused = verdict.unused = verdict.hand;
  Fault lacking{Fault::kTilesLacking};
  for (const Tile& tile : verdict.grid.tiles()) {
    if (unused.remove(tile.face())) continue;
    lacking.cells.push_back({tile.row, tile.column});
    lacking.letters.push_back(tile.face());
  }
  std::sort(lacking.letters.begin(), lacking.letters.end());
  verdict.score -= value_of(unused, game.values);
  if (!lacking.cells.empty()) verdict.faults.push_back(lacking);
  if (game.rules.use_all && !unused.empty()) {
    verdict.faults.push_back({Fault::kTilesUnused, {}, LongWord(unused.begin(), unused.end())});
  }
}

}  // namespace

const std::string& written(const Tile& tile, const Alphabet& alphabet) {
  return tile.blank ? alphabet[tile.letter].lower : alphabet[tile.letter].upper;
}

Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Hand>& hand, const IsLongWord& is_long_word) {
  Verdict verdict;
  verdict.grid = grid;
  verdict.hand = hand ? *hand : grid.hand();
  verdict.words = laid_words(game, grid);
  const bool may_be_empty = hand && game.rules.required.empty() && !game.rules.box;
  if (verdict.words.empty() && !(grid.empty() && may_be_empty)) {
    verdict.faults.push_back({Fault::kNoWord});
  }
  if (const std::vector<Cell> strays = stray_cells(grid); !strays.empty()) {
    verdict.faults.push_back({Fault::kNotConnected, strays});
  }
  const auto is_listed = [&](const LongWord& word) {
    return word.size() <= kMaxDice ? is_word(Word(word)) : is_long_word && is_long_word(word);
  };
  judge_words(game.rules, is_listed, verdict);
  judge_limits(game.rules, verdict);
  judge_tiles(game, verdict);
  return verdict;
}

Verdict judge(const Setup& setup, const Grid& grid, const std::optional<Hand>& hand) {
  const auto is_word = [&](const auto& word) {
    return setup.dictionary.contains(word, setup.game.alphabet);
  };
  Verdict verdict = judge(setup.game, is_word, grid, hand, is_word);
  for (LaidWord& laid : verdict.words) laid.rare = laid.legal && setup.is_rare(laid.letters);
  return verdict;
}

}  // namespace cubes
