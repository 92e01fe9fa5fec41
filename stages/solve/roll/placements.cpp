#include "solve/roll/placements.h"

#include <algorithm>

namespace cubes {
namespace {

/// At least this many elements, of any content. The old ones go first, to keep the peak low.
template <class T>
void make_room(std::vector<T>& elements, std::size_t size) {
  if (elements.size() >= size) return;
  elements = std::vector<T>();
  elements.resize(size);
}

}  // namespace

void PlacementIndex::build(const std::vector<RackWord>& words, int longest, const Rack& rack,
                           const WordLetterSets* true_letters) {
  longest_ = longest;
  shown_letters_ = true_letters != nullptr ? kMaxAlphabet + 1 : rack.letters();
  nibbles_ = std::max(kRollNibbles, (rack.size(rack.all()) + 3) / 4);
  std::array<std::size_t, kMaxAlphabet> counts{};
  reach_ = 1;
  for (const RackWord& word : words) {
    if (word.length > longest) continue;
    reach_ = std::max<int>(reach_, word.length);
    for (int at = 0; at < word.length; ++at) ++counts[word.symbols[at]];
  }
  covers_anchor_ = shows(kFarthestShown + 1, 0) + reach_;
  const std::size_t rows = covers(reach_ + 1);

  for (std::size_t& count : counts) count = (count + Block::kBits - 1) / Block::kBits;  // of pages
  pages_ = absl::c_accumulate(counts, std::size_t{0});
  make_room(placements_, pages_ * Block::kBits);
  make_room(blocks_, pages_ * rows);
  std::fill_n(blocks_.begin(), pages_ * rows, Block{});
  std::size_t first = 0;
  for (int letter = 0; letter < rack.letters(); first += counts[letter++]) {
    through_[letter] = {placements_.data() + first * Block::kBits, blocks_.data() + first * rows,
                        counts[letter]};
  }

  for (std::uint32_t i = 0; i < words.size(); ++i) {
    if (words[i].length <= longest) enter(words[i], i, rack.bits(words[i].subrack), true_letters);
  }
  for (Through& through : std::span(through_).first(rack.letters())) complete(through);
}

/// Enters each placement of a word: its ends, its near letters and each tile that it needs.
void PlacementIndex::enter(const RackWord& word, std::uint32_t number, TileBits tiles,
                           const WordLetterSets* true_letters) {
  const int length = word.length;
  std::array<int, kMaxDice> needed;
  for (int at = 0; at < length; ++at, tiles &= tiles - 1) {
    const unsigned tile = std::countr_zero(tiles);
    needed[at] = needs(tile / 4, bit(tile));
  }
  for (int before = 0; before < length; ++before) {
    Through& through = through_[word.symbols[before]];
    const std::size_t entry = through.next++;
    through.pages[length] = static_cast<int>(entry / Block::kBits) + 1;
    through.placements[entry] = place(word, number, before);
    const auto set = [page = &through.at(0, entry / Block::kBits), size = through.row_size,
                      entry](int row) { page[row * size].set(entry % Block::kBits); };
    set(covers(-before));
    set(covers(length - 1 - before));
    if (!word.rare) set(kFamiliar);
    // Far letters go to the rows of offset 0, which only a search of merged words reads.
    for (int at = 0; at < length; ++at) {
      set(needed[at]);
      const bool is_near = std::abs(at - before) <= kFarthestShown;
      if (true_letters == nullptr) {
        set(shows(is_near ? at - before : 0, word.symbols[at]));
      } else if (is_near) {
        for (const int letter : Members(true_letters->of(word, at)))
          set(shows(at - before, letter));
      }
    }
  }
}

/// Fills the rows that follow from those that `enter` sets.
void PlacementIndex::complete(Through& through) const {
  through.next = 0;
  absl::c_partial_sum(through.pages, through.pages.begin(),
                      [](int a, int b) { return std::max(a, b); });
  const auto unite = [&](int row, int a, int b) {
    for (std::size_t page = 0; page < through.row_size; ++page) {
      through.at(row, page) = through.at(a, page) | through.at(b, page);
    }
  };
  for (int nibble = 0; nibble < nibbles_; ++nibble) {
    const int none = needs(nibble, 0);
    for (int tile = 2; tile < 16; tile *= 2) {
      for (int rest = 1; rest < tile; ++rest) unite(none + tile + rest, none + tile, none + rest);
    }
  }
  for (int offset = reach_ - 1; offset > 0; --offset) {
    unite(covers(offset - 1), covers(offset - 1), covers(offset));
    unite(covers(1 - offset), covers(1 - offset), covers(-offset));
  }
  unite(kInPlay, kInPlay, covers(0));
}

void PlacementIndex::retire(const RackWord& word) {
  if (word.length > longest_) return;
  for (int at = 0; at < word.length; ++at) {
    Through& through = through_[word.symbols[at]];
    const std::size_t entry = through.next++;
    for (const int row : {kInPlay, kFamiliar}) {
      through.at(row, entry / Block::kBits).clear(entry % Block::kBits);
    }
  }
}

}  // namespace cubes
