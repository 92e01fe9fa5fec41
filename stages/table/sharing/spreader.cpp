#include "table/sharing/spreader.h"

#include <algorithm>
#include <bit>

namespace cubes {

void Spreader::add(std::uint32_t roll, const Grid& grid, int loss) {
  if (!grid.empty() && wants(roll, loss)) keep(roll, Sketch(grid), loss);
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
  const std::span<const Sketch::Spot> tiles = grid.sketch.tiles();
  for (const Sketch::Spot& tile : tiles) easel_.put(tile);
  for (int i = 0; i < std::ssize(tiles); ++i) change_tile(grid, i, loss);
  if (std::ssize(tiles) < rolls_[grid.roll].size()) change_unused(grid, loss);
  for (const Sketch::Spot& tile : tiles) easel_.lift(tile);
}

void Spreader::change_tile(const Waiting& grid, int number, int loss) {
  const Sketch::Spot tile = grid.sketch.tiles()[number];
  Sketch others = grid.sketch;
  others.remove(number);
  easel_.lift(tile);
  const int own = easel_.is_single(tile.cell) ? game_.values[tile.face] : 0;
  const Rest rest{others, loss - own + easel_.crosses(tile.cell),
                  neighbours_.of(grid.roll, tile.face)};
  if (others.tiles().size() >= 2 && easel_.stands_without(tile.cell)) {
    put_anywhere(rest);
  } else {
    put(rest, tile.cell, rest.rolls.tiles & ~only(tile.face));
  }
  easel_.put(tile);
}

void Spreader::change_unused(const Waiting& grid, int loss) {
  Roll unused = rolls_[grid.roll];
  for (const Sketch::Spot& tile : grid.sketch.tiles()) unused.remove(tile.face);
  for (const Letter face : unused) {
    const int penalty = kUnusedFactor * game_.values[face];
    put_anywhere({grid.sketch, loss - penalty, neighbours_.of(grid.roll, face)});
  }
}

void Spreader::put_anywhere(const Rest& rest) {
  const bool may_leave = !game_.rules.use_all && !repeats_a_word(rest.sketch);
  LetterSet as_single = 0;  // the tiles whose rolls could want them where they cross nothing
  for (const int in : Members(rest.rolls.tiles)) {
    const std::uint32_t roll = neighbours_.with(rest.rolls, in);
    if (wants(roll, rest.loss + game_.values[in])) as_single |= only(in);
    const int loss = rest.loss + kUnusedFactor * game_.values[in];
    if (may_leave && wants(roll, loss)) keep(roll, rest.sketch, loss);
  }
  for (const int cell : easel_.border(rest.sketch)) {
    const bool gains = easel_.crosses(cell) > 0 || !easel_.is_single(cell);
    put(rest, cell, gains ? rest.rolls.tiles : as_single);
  }
}

void Spreader::put(const Rest& rest, int cell, LetterSet faces) {
  const LetterSet fillers = faces == 0 ? 0 : easel_.fillers(cell);
  if (fillers == 0) return;
  const int others = rest.loss - easel_.crosses(cell);
  const bool single = easel_.is_single(cell);
  for (const Letter face : Members((fillers | only(kBlank)) & faces)) {
    const std::uint32_t roll = neighbours_.with(rest.rolls, face);
    const int loss = others + (single ? game_.values[face] : 0);
    if (!wants(roll, loss)) continue;
    const Letter letter = face == kBlank ? std::countr_zero(fillers) : face;
    const Sketch::Spot tile{static_cast<std::uint16_t>(cell), letter, face};
    Sketch whole = rest.sketch;
    whole.add(tile);
    easel_.put(tile);
    if (!repeats_a_word(whole)) keep(roll, whole, loss);
    easel_.lift(tile);
  }
}

bool Spreader::wants(std::uint32_t roll, int loss) const {
  const Best& best = best_[roll];
  return loss < best.loss ||
         (loss == best.loss && best.kept < (loss == 0 ? kMostKeptOfNoLoss : kMostKept));
}

void Spreader::keep(std::uint32_t roll, Sketch sketch, int loss) {
  const auto hash = static_cast<std::uint16_t>(sketch.align());
  Best& best = best_[roll];
  if (loss < best.loss) best = {loss};
  if (std::count(best.hashes.begin(), best.hashes.begin() + best.kept, hash) > 0) return;
  best.hashes[best.kept++] = hash;
  waiting_[loss].push_back({sketch, roll});
}

}  // namespace cubes
