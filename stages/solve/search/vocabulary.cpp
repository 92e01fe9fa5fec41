#include "solve/search/vocabulary.h"

#include "common/game/bits.h"

namespace cubes {

void Vocabulary::clear() {
  anagrams_.clear();
  level_.assign(1, {&trie_.root(), 0, -1});
  length_ = 0;
  ranks_ = 0;
  for (const Rack::Kind& kind : rack_.kinds()) {
    if (kind.face != kBlank) ranks_ |= only(trie_.rank_of(kind.face));
  }
}

void Vocabulary::extend(int longest) {
  while (length_ < longest) {
    next_level_.clear();
    for (const Path& path : level_) descend(path);
    level_.swap(next_level_);
    if (++length_ < rules_.min_word) continue;
    for (const Path& path : level_) {
      if (any_allowed(*path.node, length_)) anagrams_.push_back({path.bag, length_, path.node});
    }
  }
}

// Of equal letters, the real tiles are taken before the blanks, so that no path comes twice.
void Vocabulary::descend(const Path& path) {
  const Bag left = rack_.all() - path.bag;
  for (const int rank : Members(path.node->branches & ranks_)) {
    const Rack::Kind& kind = rack_.kinds()[rack_.kind_of(trie_.letter_of(rank))];
    if (rank != path.blank_rank && rack_.holds(left, kind)) {
      next_level_.push_back({&trie_.child(*path.node, rank), path.bag + kind.one, -1});
    }
  }
  const Rack::Kind& last = rack_.kinds().back();
  if (last.face != kBlank || !rack_.holds(left, last)) return;
  for (const int rank : Members(path.node->branches)) {
    next_level_.push_back({&trie_.child(*path.node, rank), path.bag + last.one, rank});
  }
}

bool Vocabulary::allowed(const Letter* word, int length) const {
  return rules_.banned.empty() || rules_.allows(Word(std::span(word, length)));
}

bool Vocabulary::any_allowed(const Trie::Node& node, int length) const {
  for (auto rest = trie_.anagrams(node); !rest.empty(); rest = rest.subspan(length)) {
    if (allowed(rest.data(), length)) return true;
  }
  return false;
}

void Vocabulary::spell(const Anagrams& anagrams, std::vector<Spelling>& spellings) const {
  const int length = anagrams.length;
  for (auto rest = trie_.anagrams(*anagrams.node); !rest.empty(); rest = rest.subspan(length)) {
    if (!allowed(rest.data(), length)) continue;
    Spelling spelling{{}, rest.data(), anagrams.bag, length};
    place_blanks(spelling, 0, anagrams.bag, spellings);
  }
}

/// Spells the word from `at` on, in every way that uses just the tiles `left`.
void Vocabulary::place_blanks(Spelling& spelling, int at, Bag left,
                              std::vector<Spelling>& spellings) const {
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
