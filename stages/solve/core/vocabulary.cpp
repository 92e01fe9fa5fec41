#include "solve/core/vocabulary.h"

namespace cubes {

void Vocabulary::clear() {
  for (const Anagrams& anagrams : anagrams_) numbers_[anagrams.subrack] = 0;
  numbers_.resize(std::max<std::size_t>(numbers_.size(), rack_.all() + 1));
  anagrams_.clear();
  entries_.resize(1);
  length_ = 0;
  std::uint64_t ranks = 0;
  for (const Rack::Kind& kind : rack_.kinds()) {
    if (kind.face == kBlank) continue;
    ranks |= bit(trie_.rank_of(kind.face));
    kind_by_rank_[trie_.rank_of(kind.face)] = &kind;
  }
  level_.assign(1, {&trie_.root(), 0, ranks});
}

void Vocabulary::extend(int longest) {
  while (length_ < longest) {
    next_level_.clear();
    for (const Path& path : level_) descend(path);
    level_.swap(next_level_);
    if (++length_ < rules_.min_word) continue;
    const std::size_t first = anagrams_.size();
    for (const Path& path : level_) enter(path);
    if (rack_.blank_bits() != 0) add_spare_blanks(first);
  }
}

/// A blank is taken only for a letter that has no real tile left, so no node is reached twice.
void Vocabulary::descend(const Path& path) {
  const Subrack left = rack_.all() - path.subrack;
  for (const int rank : Members(path.node->branches & path.ranks)) {
    const Rack::Kind& kind = *kind_by_rank_[rank];
    const auto used_up = static_cast<std::uint64_t>(!rack_.holds(left - kind.one, kind));
    next_level_.push_back(
        {&trie_.child(*path.node, rank), path.subrack + kind.one, path.ranks ^ used_up << rank});
  }
  if (!rack_.has_blank(left)) return;
  for (const int rank : Members(path.node->branches & ~path.ranks)) {
    if (!has(rack_.on_blanks(), rack_.symbol(trie_.letter_of(rank)))) continue;
    next_level_.push_back(
        {&trie_.child(*path.node, rank), path.subrack + Rack::kOneBlank, path.ranks});
  }
}

void Vocabulary::enter(const Path& path) {
  const Letters letters = trie_.anagrams(*path.node);
  if (letters.empty()) return;
  std::uint32_t words = static_cast<std::uint32_t>(letters.size()) / length_;
  for (auto rest = letters; !rules_.banned.empty() && !rest.empty(); rest = rest.subspan(length_)) {
    words -= static_cast<int>(rules_.bans(rest.first(length_)));
  }
  if (words == 0) return;
  Anagrams& anagrams = anagrams_of(path.subrack);
  entries_.push_back({path.node, anagrams.last_entry});
  anagrams.last_entry = entries_.size() - 1;
  anagrams.words += words;
}

Anagrams& Vocabulary::anagrams_of(Subrack subrack) {
  if (!spells_a_word(subrack)) {
    anagrams_.push_back({subrack, length_, 0, 0});
    numbers_[subrack] = anagrams_.size();
  }
  return anagrams_[numbers_[subrack] - 1];
}

/// A subrack still spells its word with a blank in place of any real tile.
void Vocabulary::add_spare_blanks(std::size_t first) {
  for (std::size_t i = first; i < anagrams_.size(); ++i) {
    const Subrack subrack = anagrams_[i].subrack;
    if (!rack_.has_blank(rack_.all() - subrack)) continue;
    const TileBits replaceable = rack_.bits(subrack) & ~rack_.blank_bits() & ~rack_.irreplaceable();
    for (const int tile : Members(replaceable)) {
      anagrams_of(subrack - rack_.kind_at(tile).one + Rack::kOneBlank);
    }
  }
}

void Vocabulary::spell(const Anagrams& anagrams, std::vector<RackWord>& words) const {
  const int length = anagrams.length;
  for (std::uint32_t entry = anagrams.last_entry; entry != 0; entry = entries_[entry].previous) {
    for (auto rest = trie_.anagrams(*entries_[entry].node); !rest.empty();
         rest = rest.subspan(length)) {
      if (rules_.bans(rest.first(length))) continue;
      RackWord& word = words.emplace_back(
          RackWord{{}, rest.data(), anagrams.subrack, static_cast<std::uint8_t>(length)});
      for (int i = 0; i < length; ++i) word.symbols[i] = rack_.symbol(rest[i]);
    }
  }
}

}  // namespace cubes
