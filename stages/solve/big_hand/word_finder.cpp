#include "solve/big_hand/word_finder.h"

namespace cubes::big {
namespace {

bool is_made_of(Letters word, Pile given, Pile pile, int most_added) {
  for (const Letter letter : word) {
    if (!given.spend(letter) && (--most_added < 0 || !pile.spend(letter))) return false;
  }
  return given.empty();
}

}  // namespace

/// A walk of the trie, whose paths are sorted by rank: one that skips a given letter is dead.
class WordFinder::Walk {
 public:
  Walk(const WordFinder& finder, Letters given, const Pile& pile, const Visitor& visit)
      : finder_(finder), trie_(finder.trie_), pile_(pile), visit_(visit) {
    for (const Letter letter : given) given_.add(trie_.rank_of(letter));
    for (const int face : pile.faces()) {
      ranks_ |= face == kBlank ? ~std::uint64_t{0} : bit(trie_.rank_of(face));
    }
  }

  /// The path to the node has `depth` letters, and `passed` of them are given ones.
  bool from(const Trie::Node& node, int depth, int passed, int most_added) {
    finder_.work_.add(1);
    const bool owes = passed < given_.size();
    if (!owes && !visit_words(node, depth)) return false;
    const std::uint64_t open = owes ? bit(given_[passed]) - 1 : ~std::uint64_t{0};
    for (const int rank : Members(most_added > 0 ? node.branches & ranks_ & open : 0)) {
      const Letter letter = trie_.letter_of(rank);
      const Letter face = pile_.count(letter) > 0 ? letter : kBlank;
      if (pile_.count(face) == 0) continue;
      pile_.remove(face);
      if (!from(trie_.child(node, rank), depth + 1, passed, most_added - 1)) return false;
      pile_.add(face);
    }
    return !owes || !has(node.branches, given_[passed]) ||
           from(trie_.child(node, given_[passed]), depth + 1, passed + 1, most_added);
  }

 private:
  bool visit_words(const Trie::Node& node, int length) const {
    const Rules& rules = finder_.game_.rules;
    if (length < rules.min_word) return true;
    for (Letters rest = trie_.anagrams(node); !rest.empty(); rest = rest.subspan(length)) {
      finder_.work_.add(2);
      if (rules.bans(rest.first(length))) continue;
      if (!visit_(rest.first(length))) return false;
    }
    return true;
  }

  const WordFinder& finder_;
  const Trie& trie_;
  Roll given_;  ///< As ranks.
  Pile pile_;
  std::uint64_t ranks_ = 0;  ///< Those that the pile could give at the start.
  const Visitor& visit_;
};

WordFinder::WordFinder(const Game& game, Dictionary dictionary, Work& work)
    : game_(game), dictionary_(std::move(dictionary)), work_(work) {
  constexpr int kSample = 3000;  // letters
  int total = 0;
  int length = game.rules.min_word;
  for (; length <= kMaxDice && total < kSample; ++length) {
    for (const Letter letter : trie_.words_of_length(length)) {
      ++shares_[letter];
      ++total;
    }
  }
  for (int& share : shares_) share = 1 + static_cast<int>(share * std::int64_t{1024} / (total + 1));
  usual_length_ = total < kSample ? 2 * kMaxDice : std::max(4, length - 1);
}

bool WordFinder::accepts(Letters word) {
  work_.add(8);
  return dictionary_.contains(word) && game_.rules.allows(word);
}

bool WordFinder::for_each(Letters given, const Pile& pile, int most_added, const Visitor& visit) {
  work_.add(8);
  most_added = std::min(most_added, pile.size());
  if (given.size() <= kMaxDice &&
      !Walk(*this, given, pile, visit).from(trie_.root(), 0, 0, most_added)) {
    return false;
  }
  if (given.size() + most_added <= kMaxDice) return true;
  const Pile owed{Hand(given)};
  work_.add(2 * dictionary_.long_words.size());
  return absl::c_all_of(dictionary_.long_words, [&](Letters word) {
    return !is_made_of(word, owed, pile, most_added) || game_.rules.bans(word) || visit(word);
  });
}

}  // namespace cubes::big
