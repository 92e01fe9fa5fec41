#include "solve/core/vocabulary.h"

#include "common/game/bits.h"

namespace cubes {

void Vocabulary::clear() {
  anagrams_.clear();
  length_ = 0;
  std::uint64_t ranks = 0;
  for (const Rack::Kind& kind : rack_.kinds()) {
    if (kind.face == kBlank) continue;
    ranks |= only(trie_.rank_of(kind.face));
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
    std::size_t count = anagrams_.size();
    anagrams_.resize(count + level_.size());
    for (const Path& path : level_) {
      anagrams_[count] = {path.subrack, length_, path.node};
      count += static_cast<int>(any_allowed(*path.node, length_));  // too random to branch on
    }
    anagrams_.resize(count);
  }
}

// Of equal letters, the real tiles are taken before the blanks, so that no path comes twice.
void Vocabulary::descend(const Path& path) {
  const Subrack left = rack_.all() - path.subrack;
  for (const int rank : Members(path.node->branches & path.ranks)) {
    const Rack::Kind& kind = *kind_by_rank_[rank];
    const auto used_up = static_cast<std::uint64_t>(!rack_.holds(left - kind.one, kind));
    next_level_.push_back(
        {&trie_.child(*path.node, rank), path.subrack + kind.one, path.ranks ^ used_up << rank});
  }
  const Rack::Kind& last = rack_.kinds().back();
  if (last.face != kBlank || !rack_.holds(left, last)) return;
  for (const int rank : Members(path.node->branches)) {
    next_level_.push_back(
        {&trie_.child(*path.node, rank), path.subrack + last.one, path.ranks & ~only(rank)});
  }
}

bool Vocabulary::allowed(const Letter* word, int length) const {
  return rules_.banned.empty() || rules_.allows(Word(std::span(word, length)));
}

bool Vocabulary::any_allowed(const Trie::Node& node, int length) const {
  if (rules_.banned.empty()) return !trie_.anagrams(node).empty();
  for (auto rest = trie_.anagrams(node); !rest.empty(); rest = rest.subspan(length)) {
    if (allowed(rest.data(), length)) return true;
  }
  return false;
}

void Vocabulary::spell(const Anagrams& anagrams, std::vector<SpeltWord>& spellings) const {
  const int length = anagrams.length;
  for (auto rest = trie_.anagrams(*anagrams.node); !rest.empty(); rest = rest.subspan(length)) {
    if (!allowed(rest.data(), length)) continue;
    SpeltWord spelling{{}, rest.data(), anagrams.subrack, length};
    place_blanks(spelling, 0, anagrams.subrack, spellings);
  }
}

/// Spells the word from `at` on, in every way that uses just the tiles `left`.
void Vocabulary::place_blanks(SpeltWord& spelling, int at, Subrack left,
                              std::vector<SpeltWord>& spellings) const {
  const Rack::Kind& last = rack_.kinds().back();
  for (; at < spelling.length; ++at) {
    const Letter letter = spelling.word[at];
    if (last.face == kBlank && rack_.holds(left, last)) {
      spelling.symbols[at] = rack_.blank_as(letter);
      place_blanks(spelling, at + 1, left - last.one, spellings);
    }
    const int kind = rack_.kind_of(letter);
    if (kind == Rack::kAbsent || !rack_.holds(left, rack_.kinds()[kind])) return;
    spelling.symbols[at] = kind;
    left -= rack_.kinds()[kind].one;
  }
  spellings.push_back(spelling);
}

}  // namespace cubes
