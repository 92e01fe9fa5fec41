#include "solve/roll/placements.h"

#include <cstdlib>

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

void PlacementIndex::build(const std::vector<RackWord>& words, int longest, const Rack& rack) {
  longest_ = longest;
  letters_ = rack.letters();
  lay_out(words);
  const std::size_t pages = first_page_[letters_];
  make_room(placements_, pages * Block::kBits);
  make_room(blocks_, pages * rows_);
  std::fill_n(blocks_.begin(), pages * rows_, Block{});

  for (int letter = 0; letter < letters_; ++letter) {
    const std::size_t first = first_page_[letter];
    through_[letter] = {placements_.data() + first * Block::kBits, blocks_.data() + first * rows_,
                        first_page_[letter + 1] - first_page_[letter]};
  }

  const auto rewind = [&] {
    for (int letter = 0; letter < letters_; ++letter) {
      next_[letter] = first_page_[letter] * Block::kBits;
    }
  };
  rewind();
  for (std::uint32_t i = 0; i < words.size(); ++i) {
    if (words[i].length <= longest_) enter(words[i], i, rack.bits(words[i].subrack));
  }
  rewind();
  for (std::size_t page = 0; page < pages; ++page) complete(&blocks_[page * rows_]);
}

/// Works out the pages of each letter, and the rows of a page.
void PlacementIndex::lay_out(const std::vector<RackWord>& words) {
  std::array<int, kMaxAlphabet> counts{};
  reach_ = 1;
  for (const RackWord& word : words) {
    if (word.length > longest_) continue;
    reach_ = std::max<int>(reach_, word.length);
    for (int at = 0; at < word.length; ++at) ++counts[word.symbols[at]];
  }
  most_pages_ = 0;
  for (int letter = 0; letter < letters_; ++letter) {
    const int pages = (counts[letter] + Block::kBits - 1) / Block::kBits;
    first_page_[letter + 1] = first_page_[letter] + pages;
    most_pages_ = std::max(most_pages_, pages);
  }
  covers_anchor_ = shows(kFarthestShown + 1, 0) + reach_;
  rows_ = covers(reach_ + 1);
}

/// Enters each placement of a word: its ends, its near letters and each tile that it needs.
void PlacementIndex::enter(const RackWord& word, std::uint32_t number, TileBits tiles) {
  const int length = word.length;
  std::array<int, kMaxDice> needed;
  for (int at = 0; at < length; ++at, tiles &= tiles - 1) {
    const unsigned tile = std::countr_zero<unsigned>(tiles);
    needed[at] = needs(tile / 4, bit(tile));
  }
  for (int before = 0; before < length; ++before) {
    const std::size_t entry = next_[word.symbols[before]]++;
    placements_[entry] = place(word, number, before);
    Block* const page = &blocks_[entry / Block::kBits * rows_];
    const unsigned number_in_page = entry % Block::kBits;
    page[covers(-before)].set(number_in_page);
    page[covers(length - 1 - before)].set(number_in_page);
    if (!word.rare) page[kFamiliar].set(number_in_page);
    for (int at = 0; at < length; ++at) {
      page[needed[at]].set(number_in_page);
      // Far letters go to the rows of offset 0, which nothing reads.
      const int offset = std::abs(at - before) > kFarthestShown ? 0 : at - before;
      page[shows(offset, word.symbols[at])].set(number_in_page);
    }
  }
}

/// Fills the rows that follow from those that `enter` sets.
void PlacementIndex::complete(Block* page) const {
  for (Block* group = page; group < page + kInPlay; group += 16) {
    for (int tile = 2; tile < 16; tile *= 2) {
      for (int rest = 1; rest < tile; ++rest) group[tile + rest] = group[tile] | group[rest];
    }
  }
  for (int offset = reach_ - 1; offset > 0; --offset) {
    page[covers(offset - 1)] = page[covers(offset - 1)] | page[covers(offset)];
    page[covers(1 - offset)] = page[covers(1 - offset)] | page[covers(-offset)];
  }
  page[kInPlay] = page[covers(0)];
}

void PlacementIndex::retire(const RackWord& word) {
  if (word.length > longest_) return;
  for (int at = 0; at < word.length; ++at) {
    const std::size_t entry = next_[word.symbols[at]]++;
    Block* const page = &blocks_[entry / Block::kBits * rows_];
    for (const int row : {kInPlay, kFamiliar}) page[row].clear(entry % Block::kBits);
  }
}

}  // namespace cubes
