#include "check/judge.h"

#include <fmt/format.h>

#include "common/setup/ruling.h"

namespace cubes {
namespace {

std::string word_and_place(const LaidWord& laid) {
  return fmt::format("{} (row {}, column {}, {})", laid.text, laid.row + 1, laid.column + 1,
                     laid.direction());
}

void add_words(const Game& game, const Grid& grid, bool across, std::vector<LaidWord>& words) {
  // In reading order, the tiles of a word across follow each other.
  const std::vector<Tile> tiles = (across ? grid : grid.transposed()).tiles();
  const auto has_gap = [](const Tile& a, const Tile& b) {
    return a.cell() + Cell{0, 1} != b.cell();
  };
  for (auto first = tiles.begin(), end = first; first != tiles.end(); first = end) {
    end = std::adjacent_find(first, tiles.end(), has_gap);
    if (end != tiles.end()) ++end;
    if (end - first < 2) continue;
    LaidWord& laid = words.emplace_back();
    laid.across = across;
    laid.row = across ? first->row : first->column;
    laid.column = across ? first->column : first->row;
    for (auto tile = first; tile != end; ++tile) {
      laid.letters.push_back(tile->letter);
      laid.text += tile->text(game.alphabet);
      laid.score += game.values[tile->face()];
    }
  }
}

std::vector<Cell> cells_of(const LaidWord& laid) {
  std::vector<Cell> cells;
  for (Cell cell{laid.row, laid.column}; cells.size() < laid.letters.size();) {
    cells.push_back(cell);
    ++(laid.across ? cell.column : cell.row);
  }
  return cells;
}

/// The cells outside the largest connected group of tiles, in reading order.
std::vector<Cell> stray_cells(const Grid& grid) {
  // Each group in turn is moved to the front of the tiles that are left.
  std::vector<Tile> tiles = grid.tiles();
  std::span<const Tile> largest;
  for (auto begin = tiles.begin(), end = begin; begin != tiles.end(); begin = end) {
    end = begin + 1;
    for (auto from = begin; from != end; ++from) {
      end = std::partition(end, tiles.end(),
                           [&](const Tile& to) { return distance(to.cell(), from->cell()) == 1; });
    }
    if (end - begin > std::ssize(largest)) largest = std::span(&*begin, end - begin);
  }
  std::vector<Cell> cells;
  for (const Tile& tile : grid.tiles()) {
    if (largest.size() < tiles.size() && !absl::c_linear_search(largest, tile))
      cells.push_back(tile.cell());
  }
  return cells;
}

void judge_shape(const Rules& rules, bool has_hand, Verdict& verdict) {
  const Grid& grid = verdict.grid;
  const bool may_be_empty = has_hand && rules.required.empty() && !rules.box;
  if (verdict.words.empty() && !(grid.empty() && may_be_empty)) {
    verdict.faults.push_back(
        {{"no_word", {}, "the grid holds no word", "lay two tiles or more side by side"}});
  }
  if (const std::vector<Cell> strays = stray_cells(grid); !strays.empty()) {
    verdict.faults.push_back({{"not_connected", strays, "the tiles are not all connected",
                               fmt::format("join the one at row {}, column {} to the rest",
                                           strays[0].row + 1, strays[0].column + 1)}});
  }
}

void judge_words(const Rules& rules, const IsWord& is_word, Verdict& verdict) {
  for (auto laid = verdict.words.begin(); laid != verdict.words.end(); ++laid) {
    const auto fault = [&](const char* code, const std::string& cause, const char* cure) {
      laid->legal = false;
      verdict.faults.push_back({{code, cells_of(*laid), word_and_place(*laid) + cause, cure},
                                laid->letters,
                                laid - verdict.words.begin()});
    };
    const auto same = [&](const LaidWord& other) { return other.letters == laid->letters; };
    if (!is_word(laid->letters))
      fault("not_listed", " is not in the word list", "lay another word");
    if (std::ssize(laid->letters) < rules.min_word) {
      fault("too_short", " is shorter than " + counted(rules.min_word, "letter"),
            "lengthen it, or part its tiles");
    }
    if (rules.bans(laid->letters)) fault("banned", " is banned", "lay another word");
    if (rules.no_repeats && std::any_of(verdict.words.begin(), laid, same))
      fault("repeated", " is a repeat, and no word may stand twice", "change one of them");
    verdict.score += laid->score;
  }
}

void judge_limits(const Game& game, Verdict& verdict) {
  for (const Word& word : game.rules.required) {
    const auto same = [&](const LaidWord& laid) { return absl::c_equal(laid.letters, word); };
    if (absl::c_any_of(verdict.words, same)) continue;
    verdict.faults.push_back({{"missing_word",
                               {},
                               "the required word " + game.alphabet.spell(word) + " is missing",
                               "lay it as a whole word"},
                              long_word(word)});
  }
  const Grid& grid = verdict.grid;
  if (const auto& box = game.rules.box; box && !box->holds(grid.rows(), grid.columns())) {
    verdict.faults.push_back({{"does_not_fit",
                               {},
                               fmt::format("the grid is {}x{}, which does not fit {}x{}",
                                           grid.rows(), grid.columns(), box->rows, box->columns),
                               "lay a smaller grid"}});
  }
}

void judge_tiles(const Game& game, Verdict& verdict) {
  Hand& unused = verdict.unused = verdict.hand;
  std::vector<Cell> cells;
  Hand lacking;
  for (const Tile& tile : verdict.grid.tiles()) {
    if (unused.remove(tile.face())) continue;
    cells.push_back(tile.cell());
    lacking.add(tile.face());
  }
  verdict.score -= value_of(unused, game.values);
  if (!lacking.empty()) {
    verdict.faults.push_back(
        {{"tiles_lacking", cells,
          "the grid needs tiles that the roll lacks: " + game.alphabet.spell(lacking),
          "take them out, or correct the roll"},
         long_word(lacking)});
  }
  if (game.rules.use_all && !unused.empty()) {
    verdict.faults.push_back(
        {{"tiles_unused",
          {},
          fmt::format("every {} must be placed, but these are not: {}",
                      game.bag.empty() ? "die" : "tile", game.alphabet.spell(unused)),
          "lay them too"},
         long_word(unused)});
  }
}

}  // namespace

Verdict judge(const Game& game, const IsWord& is_word, const Grid& grid,
              const std::optional<Hand>& hand) {
  Verdict verdict{grid, hand ? *hand : grid.hand()};
  for (const bool across : {true, false}) add_words(game, grid, across, verdict.words);
  judge_shape(game.rules, hand.has_value(), verdict);
  judge_words(game.rules, is_word, verdict);
  judge_limits(game, verdict);
  judge_tiles(game, verdict);
  return verdict;
}

Verdict judge(const Setup& setup, const Grid& grid, const std::optional<Hand>& hand) {
  const auto is_word = [&](Letters word) { return setup.dictionary.contains(word); };
  Verdict verdict = judge(setup.game, is_word, grid, hand);
  const Dictionary* const familiar = setup.familiar_words();
  for (LaidWord& laid : verdict.words) laid.rare = laid.legal && is_rare(laid.letters, familiar);
  for (Fault& fault : verdict.faults) {
    if (fault.code != "not_listed") continue;
    const Ruling ruling = rule_on(fault.letters, setup);
    fault.lists = ruling.lists;
    // A word that is also short or banned has a fault for that too.
    if (ruling.code != fault.code) continue;
    fault.cause = word_and_place(verdict.words[*fault.word]) + " " + ruling.cause;
    fault.cure = ruling.cure;
  }
  return verdict;
}

}  // namespace cubes
