#include "check/json_entry.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "check/dice_match.h"

namespace cubes {
namespace {

/// Marks each tile that `keep` has too, with its first typed cell laid on `at`.
Grid with_kept_marked(const Grid& grid, const TypedGrid& keep, Cell at) {
  std::vector<Tile> tiles = grid.tiles();
  for (Tile& tile : tiles) {
    const Tile* const kept = keep.grid.at(tile.row - at.row - keep.offset.row,
                                          tile.column - at.column - keep.offset.column);
    tile.kept = kept != nullptr && kept->letter == tile.letter && kept->blank == tile.blank;
  }
  return Grid(std::move(tiles));
}

bool holds_all_kept(const Grid& grid, const TypedGrid& keep) {
  const auto is_kept = [](const Tile& tile) { return tile.kept; };
  return std::count_if(grid.tiles().begin(), grid.tiles().end(), is_kept) ==
         std::ssize(keep.grid.tiles());
}

bool lists_words_of(const JsonMembers& entry, const Verdict& verdict, const Spelling& spelling) {
  std::multiset<std::pair<std::string, std::optional<int>>> claimed;
  std::multiset<std::pair<std::string, std::optional<int>>> found;
  for (const JsonMembers::Json& item : entry.array("words")) {
    const JsonMembers word(item, entry.place());
    std::string letters;
    if (!spelling.append_letters(word.text("word"), letters)) return false;
    claimed.emplace(letters, word.number_or_null("score"));
  }
  for (const LaidWord& laid : verdict.words) {
    found.emplace(std::string(laid.letters.begin(), laid.letters.end()), laid.score);
  }
  return claimed == found;
}

Hand listed_unused(const JsonMembers& entry, const Spelling& spelling) {
  std::string text;
  for (const std::string& tiles : entry.texts("unused")) text += tiles;
  return text.empty() ? Hand() : parse_hand(text, spelling, entry.place());
}

/// Empty if the listed dice are right.
std::string dice_fault(const JsonMembers& entry, const Claim& claim, const Dice& dice) {
  if (entry.says("dice", nullptr)) {
    return dice_of_tiles(dice, claim.roll, claim.grid)
               ? "no dice are listed, though they can show this roll"
               : "";
  }
  return are_dice_of_tiles(entry.numbers("dice"), dice, claim.roll, claim.grid)
             ? ""
             : "the listed dice cannot show the grid, and the others the rest";
}

}  // namespace

Claim claim_of(const JsonMembers& entry, std::optional<int> score, bool proved,
               const EntryTerms& terms) {
  const Spelling& spelling = terms.checker.setup().spelling;
  const Hand roll = parse_hand(entry.text("roll"), spelling, entry.place());
  Grid grid = parse_grid(entry.text("grid"), spelling, entry.place(), roll);
  if (terms.keep) {
    const JsonMembers at = entry.object("kept_at");
    grid = with_kept_marked(grid, *terms.keep, {at.number("row"), at.number("column")});
  }
  return {entry.place(), roll, grid, score, proved, terms.keep.has_value()};
}

std::vector<Diagnostic> entry_faults(const JsonMembers& entry, const Claim& claim,
                                     const EntryTerms& terms) {
  const Setup& setup = terms.checker.setup();
  CheckedClaim checked = terms.checker.check(claim);
  const Verdict& verdict = checked.verdict;
  const auto fault = [&](const char* code, const std::string& cause) {
    checked.faults.push_back(claim.fault(setup.game.alphabet, code, cause));
  };
  if (terms.are_throws && !can_show(setup.game.dice, claim.roll)) {
    fault("not_a_throw", "the dice cannot show this roll");
  }
  if (terms.keep && !holds_all_kept(claim.grid, *terms.keep)) {
    fault("not_kept", "the grid does not hold the kept tiles at its kept_at");
  }
  if (claim.score && entry.has("words") && !lists_words_of(entry, verdict, setup.spelling)) {
    fault("wrong_words", "the listed words and their scores are not those of the grid");
  }
  if (claim.score && entry.has("unused") &&
      listed_unused(entry, setup.spelling) != verdict.unused) {
    fault("wrong_unused", "the unused tiles are " +
                              quote(setup.game.alphabet.spell(verdict.unused)) +
                              ", not those listed");
  }
  const std::string dice = entry.has("dice") ? dice_fault(entry, claim, terms.numbered_dice) : "";
  if (!dice.empty()) fault("wrong_dice", dice);
  return std::move(checked.faults);
}

}  // namespace cubes
