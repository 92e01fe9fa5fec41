#include "table/sharing/spreader.h"

namespace cubes {

Neighbours::Neighbours(std::span<const Roll> rolls) {
  absl::flat_hash_map<Roll, Group> by_common_tiles;
  for (const Roll& roll : rolls) {
    for (const Letter tile : Members(letters_.emplace_back(letter_set(roll))))
      by_common_tiles[roll.without({&tile, 1})].tiles |= bit(tile);
  }
  for (auto& [common, group] : by_common_tiles) {
    group.first = members_.size();
    members_.resize(group.first + count_bits(group.tiles));
  }
  groups_.reserve(members_.size());
  for (std::uint32_t roll = 0; roll < rolls.size(); ++roll) {
    first_group_.push_back(groups_.size());
    for (const Letter tile : Members(letters_[roll])) {
      const Group& group = groups_.emplace_back(by_common_tiles[rolls[roll].without({&tile, 1})]);
      members_[group.first + count_bits(group.tiles & (bit(tile) - 1))] = roll;
    }
  }
}

void Spreader::add(std::uint32_t roll, const Grid& grid, int loss) {
  if (!grid.empty() && wants(roll, loss)) keep(roll, CompactGrid(grid), loss);
}

std::optional<std::uint32_t> Spreader::step() {
  if (waiting_.empty()) return std::nullopt;
  const auto least = waiting_.begin();
  const int loss = least->first;
  const Waiting grid = least->second.back();
  least->second.pop_back();
  if (least->second.empty()) waiting_.erase(least);
  if (loss == best_[grid.roll].loss) change(grid, loss);
  return grid.roll;
}

void Spreader::change(const Waiting& grid, int loss) {
  const std::span<const CompactGrid::Tile> tiles = grid.layout.tiles();
  for (const CompactGrid::Tile& tile : tiles) editor_.put(tile);
  for (int i = 0; i < std::ssize(tiles); ++i) change_tile(grid, i, loss);
  if (std::ssize(tiles) < rolls_[grid.roll].size()) change_unused(grid, loss);
  for (const CompactGrid::Tile& tile : tiles) editor_.lift(tile);
}

/// Takes one tile off. Its replacement goes anywhere if the rest is legal, and else into the gap.
void Spreader::change_tile(const Waiting& grid, int number, int loss) {
  const CompactGrid::Tile tile = grid.layout.tiles()[number];
  CompactGrid others = grid.layout;
  others.remove(number);
  editor_.lift(tile);
  const int own = editor_.is_single(tile.cell) ? game_.values[tile.face] : 0;
  const Rest rest{others, loss - own + editor_.value_crossed(tile.cell),
                  neighbours_.of(grid.roll, tile.face)};
  if (others.tiles().size() >= 2 && editor_.is_legal_without(tile.cell)) {
    put_anywhere(rest);
  } else {
    put(rest, tile.cell, rest.rolls.tiles & ~bit(tile.face));
  }
  editor_.put(tile);
}

void Spreader::change_unused(const Waiting& grid, int loss) {
  Roll unused = rolls_[grid.roll];
  for (const CompactGrid::Tile& tile : grid.layout.tiles()) unused.remove(tile.face);
  for (const Letter face : unused) {
    const int penalty = kUnusedFactor * game_.values[face];
    put_anywhere({grid.layout, loss - penalty, neighbours_.of(grid.roll, face)});
  }
}

/// Adds the last tile of each of the rolls on each cell beside the grid, or leaves it unused.
void Spreader::put_anywhere(const Rest& rest) {
  const bool may_leave = !game_.rules.use_all && !repeats_a_word(rest.layout);
  LetterSet as_single = 0;  // the tiles that give their roll a wanted grid even as a plain single
  for (const int in : Members(rest.rolls.tiles)) {
    const std::uint32_t roll = neighbours_.with(rest.rolls, in);
    if (wants(roll, rest.loss + game_.values[in])) as_single |= bit(in);
    const int loss = rest.loss + kUnusedFactor * game_.values[in];
    if (may_leave && wants(roll, loss)) keep(roll, rest.layout, loss);
  }
  for (const int cell : editor_.border(rest.layout)) {
    const bool gains = editor_.value_crossed(cell) > 0 || !editor_.is_single(cell);
    put(rest, cell, gains ? rest.rolls.tiles : as_single);
  }
}

void Spreader::put(const Rest& rest, int cell, LetterSet faces) {
  const LetterSet fillers = faces == 0 ? 0 : editor_.fillers(cell);
  if (fillers == 0) return;
  const int others = rest.loss - editor_.value_crossed(cell);
  const bool single = editor_.is_single(cell);
  for (const Letter face : Members((fillers | bit(kBlank)) & faces)) {
    const std::uint32_t roll = neighbours_.with(rest.rolls, face);
    const int loss = others + (single ? game_.values[face] : 0);
    if (!wants(roll, loss)) continue;
    const Letter letter = face == kBlank ? std::countr_zero(fillers) : face;
    const CompactGrid::Tile tile{static_cast<std::uint16_t>(cell), letter, face};
    CompactGrid whole = rest.layout;
    whole.add(tile);
    editor_.put(tile);
    if (!repeats_a_word(whole)) keep(roll, whole, loss);
    editor_.lift(tile);
  }
}

bool Spreader::wants(std::uint32_t roll, int loss) const {
  const Best& best = best_[roll];
  return loss < best.loss ||
         (loss == best.loss && best.kept < (loss == 0 ? kMostKeptOfNoLoss : kMostKept));
}

void Spreader::keep(std::uint32_t roll, CompactGrid layout, int loss) {
  const auto hash = static_cast<std::uint16_t>(layout.align());
  Best& best = best_[roll];
  if (loss < best.loss) best = {loss};
  if (std::count(best.hashes.begin(), best.hashes.begin() + best.kept, hash) > 0) return;
  best.hashes[best.kept++] = hash;
  waiting_[loss].push_back({layout, roll});
}

}  // namespace cubes
