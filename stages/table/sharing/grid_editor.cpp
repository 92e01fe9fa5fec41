#include "table/sharing/grid_editor.h"

#include <bitset>
#include "rolls/random_throws.h"

namespace cubes {
namespace {

Gaps::Pattern with_gap(const Word& word, int gap) {
  Gaps::Pattern pattern = 0;
  for (int i = 0; i < word.size(); ++i) {
    pattern = Gaps::followed(pattern, i == gap ? Gaps::kGap : word[i]);
  }
  return pattern;
}

}  // namespace

Gaps::Gaps(const Rules& rules, const Trie& trie) {
  const std::vector<Word> words = trie.words(kLongest);
  for (const Word& word : words) {
    if (!rules.allows(word)) continue;
    for (int i = 0; i < word.size(); ++i) fillers_[with_gap(word, i)] |= bit(word[i]);
  }
  for (const Word& word : words) {
    for (int i = 0; i < word.size(); ++i) stand_ins_.push_back(fillers(with_gap(word, i)));
  }
}

namespace {

constexpr int kWidth = CompactGrid::kWidth;
constexpr std::array<int, 4> kSteps{1, kWidth, -1, -kWidth};  // clockwise
using SeenCells = std::bitset<std::size_t{kWidth} * kWidth>;

}  // namespace

CompactGrid::CompactGrid(const Grid& grid) {
  for (const cubes::Tile& tile : grid.tiles()) {
    add({static_cast<std::uint16_t>(tile.row * kWidth + tile.column), tile.letter, tile.face()});
  }
}

std::uint64_t CompactGrid::align() {
  int top = kWidth;
  int left = kWidth;
  for (const Tile& tile : tiles()) {
    top = std::min(top, tile.cell / kWidth);
    left = std::min(left, tile.cell % kWidth);
  }
  std::uint64_t hash = 0;
  for (Tile& tile : std::span(tiles_.data(), size_)) {
    tile.cell += (kMargin - top) * kWidth + kMargin - left;
    const int row = tile.cell / kWidth;
    const int column = tile.cell % kWidth;
    hash += split_mix(tile.face, std::min(row, column) * kWidth + std::max(row, column));
  }
  return hash;
}

LetterSet GridEditor::fillers(int cell) const {
  const LetterSet across = alone(cell, 1) ? ~LetterSet{0} : fillers(cell, 1);
  return across == 0 || alone(cell, kWidth) ? across : across & fillers(cell, kWidth);
}

/// The letters that make a word of the run through a cell, whatever lies on that cell now.
LetterSet GridEditor::fillers(int cell, int step) const {
  int at = cell;
  while (letters_[at - step] != 0) at -= step;
  Gaps::Pattern pattern = 0;
  for (int length = 1; at == cell || letters_[at] != 0; at += step, ++length) {
    if (length > Gaps::kLongest) return 0;
    pattern = Gaps::followed(pattern, at == cell ? Gaps::kGap : letters_[at]);
  }
  return gaps_.fillers(pattern);
}

int GridEditor::value_crossed(int cell) const {
  int value = 0;
  for (const int step : kSteps) {
    const int next = cell + step;
    value += letters_[next] != 0 && letters_[next + step] == 0 ? values_by_cell_[next] : 0;
  }
  return value;
}

// The grid stays connected if the tiles beside the cell are joined through the cells at its
// corners. They might also be joined by a longer way, but that is too rare to look for.
bool GridEditor::is_legal_without(int cell) const {
  const auto taken = [&](int at) { return static_cast<int>(letters_[at] != 0); };
  int groups = 0;  // of joined tiles beside the cell; each is counted at its last, clockwise
  for (std::size_t i = 0; i < kSteps.size(); ++i) {
    const int turn = kSteps[(i + 1) % kSteps.size()];
    const int next = cell + kSteps[i];
    groups += taken(next) * (1 - taken(next + turn) * taken(cell + turn));
  }
  const auto leaves_word = [&](int step) {
    const int next = cell + step;
    return letters_[next] == 0 || letters_[next + step] == 0 ||
           has(fillers(next, std::abs(step)), letters_[next]);
  };
  return groups <= 1 && absl::c_all_of(kSteps, leaves_word);
}

std::span<const int> GridEditor::border(const CompactGrid& layout) {
  border_.clear();
  SeenCells seen;
  for (const CompactGrid::Tile& tile : layout.tiles()) {
    for (const int step : kSteps) {
      const int next = tile.cell + step;
      if (letters_[next] != 0 || seen[next]) continue;
      seen[next] = true;
      border_.push_back(next);
    }
  }
  return border_;
}

bool GridEditor::repeats_a_word(const CompactGrid& layout) const {
  std::vector<Word> words;
  for (const CompactGrid::Tile& tile : layout.tiles()) {
    for (const int step : {1, kWidth}) {
      if (letters_[tile.cell - step] != 0 || letters_[tile.cell + step] == 0) continue;
      Word& word = words.emplace_back();
      for (int at = tile.cell; letters_[at] != 0; at += step) word.push_back(letters_[at]);
    }
  }
  absl::c_sort(words);
  return absl::c_adjacent_find(words) != words.end();
}

}  // namespace cubes
