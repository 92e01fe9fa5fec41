#include "solve/question.h"

#include <algorithm>
#include <string>

#include "common/game/error.h"

namespace cubes {
namespace {

void refuse_lacking_tiles(const Question& question, const Game& game, const Place& place) {
  Hand rest = question.hand;
  Hand lacking;
  for (const Tile& tile : question.keep.grid.tiles()) {
    if (!rest.remove(tile.face())) lacking.add(tile.face());
  }
  if (lacking.empty()) return;
  const std::string tiles = game.alphabet.spell(lacking);
  throw InputError("kept_not_in_roll", place,
                   "the kept grid has tiles that the roll lacks: " + tiles,
                   "give all the tiles as the roll, the kept ones too", {.subject = tiles});
}

void refuse_big_hand(const Question& question, const Rules& rules, const Place& place) {
  const auto refuse = [&](bool asked, const std::string& option, const std::string& reason) {
    if (!asked) return;
    throw InputError(
        "too_big_for_option", place,
        "the hand has " + std::to_string(question.hand.size()) +
            " tiles, and the search for more than " + std::to_string(kMaxDice) + " " + reason,
        "leave out " + option + ", or give fewer tiles", {.subject = option, .count = kMaxDice});
  };
  refuse(question.count, "--count", "finds one grid, so it cannot count them all");
  refuse(question.max_grids > 1, "--max-grids", "finds one grid, so it cannot list more");
  refuse(!rules.required.empty(), "--require", "joins small grids, which may change any word");
  refuse(rules.box.has_value(), "--fit", "joins small grids, and cannot hold them to a box");
}

}  // namespace

std::optional<Cell> Question::kept_at(const Grid& grid) const {
  const std::optional<Cell> corner = grid.kept_at();
  if (!corner) return std::nullopt;
  return Cell{corner->row - keep.offset.row, corner->column - keep.offset.column};
}

Hand Question::moved_in(const Grid& rearranged) const {
  Hand moved = keep.grid.hand();
  for (const Tile& tile : rearranged.tiles()) {
    if (tile.kept) moved.remove(tile.face());
  }
  return moved;
}

std::uint64_t Advice::count_at_least() const {
  return std::max<std::uint64_t>(answer.counted_so_far, answer.grids_listed());
}

void refuse_unanswerable(const Question& question, const Game& game, const Place& place) {
  if (question.keeps()) refuse_lacking_tiles(question, game, place);
  if (question.hand.is_big()) refuse_big_hand(question, game.rules, place);
}

}  // namespace cubes
