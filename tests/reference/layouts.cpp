#include "reference/layouts.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace cubes::reference {
namespace {

bool is_connected(std::vector<Tile> tiles) {
  auto end = tiles.begin() + 1;  // of those that the first is connected to
  for (auto reached = tiles.begin(); reached != end; ++reached) {
    end = std::partition(end, tiles.end(), [&](const Tile& tile) {
      return std::abs(tile.row - reached->row) + std::abs(tile.column - reached->column) == 1;
    });
  }
  return end == tiles.end();
}

}  // namespace

Layouts::Layouts(const Game& game, const Roll& roll, Grid keep, std::vector<Word> words, Ties ties)
    : game_(game),
      roll_(roll),
      keep_(std::move(keep)),
      ceiling_(2 * value_of(roll, game.values)),
      words_(std::move(words)),
      ties_(ties) {
  for (const Word& word : words_) {
    for (int i = 0; i < word.size(); ++i) entries_[word[i]].push_back({&word, i});
  }
}

// A grid either holds the most valuable face, and grows from it, or leaves all such tiles unused.
Layouts::Found Layouts::reaching(int target) {
  target_ = target;
  found_ = {};
  Position position;
  for (const Letter tile : roll_) ++position.hand[tile];
  if (!keep_.empty()) {
    start_from_kept_tiles(position);
    return found_;
  }
  std::vector<Letter> faces(roll_.begin(), roll_.end());
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  std::sort(faces.begin(), faces.end(), [&](Letter a, Letter b) {
    return std::pair(-game_.values[a], entries_[a].size()) <
           std::pair(-game_.values[b], entries_[b].size());
  });
  for (const Letter face : faces) {
    start(position, face);
    if (game_.rules.use_all) break;
    position.loss += 3 * game_.values[face] * std::exchange(position.hand[face], 0);
  }
  return found_;
}

// A grid is the same as its transpose, so let the first tile's across word be its earlier entry.
void Layouts::start(const Position& position, Letter face) {
  for (int letter = 1; letter <= game_.alphabet.size(); ++letter) {
    if (face != letter && face != kBlank) continue;
    Position next = position;
    put(next, kCentre, letter, face);
    for (const Entry& entry : entries_[letter]) {
      next.first = &entry;
      if (fits(next, {kCentre, kAcross}, entry)) lay(next, {kCentre, kAcross}, entry);
    }
  }
}

void Layouts::start_from_kept_tiles(Position position) {
  if (keep_.rows() > kMaxDice || keep_.columns() > kMaxDice) return;
  for (const Tile& tile : keep_.tiles()) {
    if (position.hand[tile.face()] == 0) return;
    put(position, kCentre + tile.row * kDown + tile.column, tile.letter, tile.face());
    position.tiles.back().kept = true;
  }
  grow(position);
}

void Layouts::grow(const Position& position) {
  if (ties_ == Ties::kOne && !found_.grids.empty()) return;
  if (!within_reach(position.loss)) return;
  ++nodes_;
  if (position.open.empty()) return finish(position);
  const Slot slot = tightest_slot(position);
  for (const Entry& entry : entries_[position.cells[slot.cell]]) {
    if (fits(position, slot, entry)) lay(position, slot, entry);
  }
  if (can_stand_alone(position, slot)) leave_alone(position, slot);
}

void Layouts::finish(const Position& position) {
  if (!meets_the_rules(position)) return;
  int loss = position.loss;
  for (int face = 0; face <= kMaxAlphabet; ++face) {
    loss += 3 * game_.values[face] * position.hand[face];
  }
  if (within_reach(loss)) found_.grids.emplace(position.tiles);
}

// These rules are only asked of a finished grid; they never guide the search.
bool Layouts::meets_the_rules(const Position& position) const {
  const Rules& rules = game_.rules;
  if (position.words.empty() || !is_connected(position.tiles)) return false;
  if (rules.use_all && std::ssize(position.tiles) < roll_.size()) return false;
  if (rules.box) {
    const Grid grid(position.tiles);
    if (!rules.box->holds(grid.rows(), grid.columns())) return false;
  }
  return std::all_of(rules.required.begin(), rules.required.end(), [&](const Word& required) {
    return std::any_of(position.words.begin(), position.words.end(),
                       [&](const Word* laid) { return *laid == required; });
  });
}

bool Layouts::within_reach(int loss) {
  if (ceiling_ - loss >= target_) return true;
  found_.next_target = std::max(found_.next_target, ceiling_ - loss);
  return false;
}

// Any open slot would do. The one with the fewest choices keeps the tree small.
Layouts::Slot Layouts::tightest_slot(const Position& position) const {
  Slot tightest{};
  int fewest = std::numeric_limits<int>::max();
  for (auto slot = position.open.rbegin(); slot != position.open.rend(); ++slot) {
    const Letter letter = position.cells[slot->cell];
    int choices = 0;
    for (const Entry& entry : entries_[letter]) {
      if (choices >= fewest) break;
      if (fits(position, *slot, entry)) ++choices;
    }
    if (choices < fewest) {
      fewest = choices;
      tightest = *slot;
    }
  }
  return tightest;
}

bool Layouts::can_stand_alone(const Position& position, Slot slot) {
  return !is_tile(position.cells[slot.cell - slot.step]) &&
         !is_tile(position.cells[slot.cell + slot.step]);
}

bool Layouts::fits(const Position& position, Slot slot, const Entry& entry) const {
  if (slot.cell == kCentre && &entry < position.first) return false;
  const Word& word = *entry.word;
  const int first = slot.cell - entry.index * slot.step;
  if (is_tile(position.cells[first - slot.step])) return false;
  if (is_tile(position.cells[first + word.size() * slot.step])) return false;
  PerLetter<std::uint8_t> taken{};
  int blanks = position.hand[kBlank];
  for (int i = 0; i < word.size(); ++i) {
    const Letter held = position.cells[first + i * slot.step];
    if (held == word[i]) continue;
    if (held != kEmpty) return false;
    if (++taken[word[i]] > position.hand[word[i]] && --blanks < 0) return false;
  }
  return !game_.rules.no_repeats ||
         std::count(position.words.begin(), position.words.end(), entry.word) == 0;
}

void Layouts::leave_alone(const Position& position, Slot slot) {
  Position next = position;
  close(next, slot, 1);
  for (const Tile& tile : position.tiles) {
    if (tile.row * kSide + tile.column == slot.cell) next.loss += game_.values[tile.face()];
  }
  grow(next);
}

void Layouts::lay(const Position& position, Slot slot, const Entry& entry) {
  Position next = position;
  next.words.push_back(entry.word);
  fill(next, {slot.cell - entry.index * slot.step, slot.step}, 0);
}

// Lays the newest word from its i-th letter on. A blank may stand in even for a letter in hand.
void Layouts::fill(const Position& position, Slot first, int i) {
  const Word& word = *position.words.back();
  while (i < word.size() && position.cells[first.cell + i * first.step] != kEmpty) ++i;
  if (i == word.size()) {
    Position next = position;
    close(next, first, word.size());
    return grow(next);
  }
  for (const Letter face : {word[i], kBlank}) {
    if (position.hand[face] == 0) continue;
    Position next = position;
    put(next, first.cell + i * first.step, word[i], face);
    fill(next, first, i + 1);
  }
}

void Layouts::put(Position& position, int cell, Letter letter, Letter face) {
  --position.hand[face];
  position.cells[cell] = letter;
  position.tiles.push_back({cell / kSide, cell % kSide, letter, face == kBlank});
  position.open.push_back({cell, kAcross});
  position.open.push_back({cell, kDown});
}

// Settles the slots of a run, and keeps the cells at its ends empty for good.
void Layouts::close(Position& position, Slot first, int length) {
  position.cells[first.cell - first.step] = kWall;
  position.cells[first.cell + length * first.step] = kWall;
  for (int i = 0; i < length; ++i) {
    std::erase(position.open, Slot{first.cell + i * first.step, first.step});
  }
}

}  // namespace cubes::reference
