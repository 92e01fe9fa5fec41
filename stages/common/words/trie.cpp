#include "common/words/trie.h"

namespace cubes {
namespace {

struct Storage {
  std::vector<Letter> by_rank;
  std::vector<Trie::Node> nodes;
  std::vector<Letter> letters;
};

std::vector<Letter> rarest_first(const std::vector<Word>& words) {
  const PerLetter<std::size_t> uses = count_uses(words);
  std::vector<Letter> letters(kMaxAlphabet);
  absl::c_iota(letters, 1);
  absl::c_stable_sort(letters, [&](Letter a, Letter b) { return uses[a] < uses[b]; });
  return letters;
}

PerLetter<std::uint8_t> invert(Letters by_rank) {
  PerLetter<std::uint8_t> ranks{};
  for (int rank = 0; rank < kMaxAlphabet; ++rank) ranks[by_rank[rank]] = rank;
  return ranks;
}

/// The ranks of a word's letters, sorted: the branches that lead to it.
Roll path_to(Word word, const PerLetter<std::uint8_t>& ranks) {
  for (Letter& letter : word) letter = ranks[letter];
  return Roll(word);
}

/// Up to kMaxDice numbers from 1 to 255, the first one highest, so that they compare as words do.
using Packed = __uint128_t;
static_assert(sizeof(Packed) == kMaxDice);

template <class Numbers>
Packed pack(const Numbers& numbers, int plus) {
  Packed packed = 0;
  for (const int number : numbers) packed = packed << 8 | (number + plus);
  return numbers.empty() ? 0 : packed << 8 * (kMaxDice - numbers.size());
}

/// 0 past the end.
int unpack(Packed packed, int i) {
  return i < kMaxDice ? static_cast<std::uint8_t>(packed >> 8 * (kMaxDice - 1 - i)) : 0;
}

std::shared_ptr<Storage> compile(const std::vector<Word>& words) {
  auto storage = std::make_shared<Storage>();
  auto& [by_rank, nodes, letters] = *storage;
  by_rank = rarest_first(words);
  const auto ranks = invert(by_rank);
  std::vector<std::pair<Packed, Packed>> entries;  // the path, with ranks from 1, and the word
  entries.reserve(words.size());
  for (const Word& word : words) entries.emplace_back(pack(path_to(word, ranks), 1), pack(word, 0));
  absl::c_sort(entries);
  entries.erase(std::unique(entries.begin(), entries.end()), entries.end());

  // Each node of a level owns a range of the entries: its own words, then its children's.
  using Range = std::pair<std::size_t, std::size_t>;
  std::vector<Range> level{{0, entries.size()}};
  for (int depth = 0; !level.empty(); ++depth) {
    std::vector<Range> below;
    const std::size_t level_end = nodes.size() + level.size();
    for (auto [i, end] : level) {
      Trie::Node node{0, static_cast<std::uint32_t>(level_end + below.size()),
                      static_cast<std::uint32_t>(letters.size())};
      for (; i < end && unpack(entries[i].first, depth) == 0; ++i) {
        for (int at = 0; at < depth; ++at) letters.push_back(unpack(entries[i].second, at));
      }
      for (; i < end; ++i) {
        const int rank = unpack(entries[i].first, depth) - 1;
        if (!has(node.branches, rank)) below.emplace_back(i, i);
        node.branches |= bit(rank);
        ++below.back().second;
      }
      nodes.push_back(node);
    }
    level = std::move(below);
  }
  nodes.push_back(
      {0, static_cast<std::uint32_t>(nodes.size()), static_cast<std::uint32_t>(letters.size())});
  return storage;
}

bool ranks_every_letter(Letters by_rank) {
  LetterSet seen = 0;
  for (const Letter letter : by_rank) seen |= letter <= kMaxAlphabet ? bit(letter) : 0;
  return by_rank.size() == kMaxAlphabet && seen == bit(kMaxAlphabet + 1) - bit(1);
}

/// Whether the nodes form a tree, level by level, and hold whole words of their own depth.
bool forms_levels(std::span<const Trie::Node> nodes, std::size_t letter_count) {
  if (nodes.size() < 2 || nodes.back().first_word != letter_count) return false;
  std::size_t next_child = 1;
  std::size_t i = 0;
  for (std::uint32_t depth = 0; i < next_child; ++depth) {
    if (depth > kMaxDice || next_child >= nodes.size()) return false;
    bool sound = true;
    for (const std::size_t level_end = next_child; i < level_end; ++i) {
      const std::uint32_t length = nodes[i + 1].first_word - nodes[i].first_word;
      sound &= nodes[i].first_child == next_child && nodes[i].branches < bit(kMaxAlphabet) &&
               nodes[i].first_word <= nodes[i + 1].first_word &&
               (depth == 0 ? length : length % depth) == 0;
      next_child += count_bits(nodes[i].branches);
    }
    if (!sound) return false;
  }
  return i + 1 == nodes.size() && nodes.back().first_child == i;
}

bool in_alphabet(Letters letters, int alphabet_size) {
  Letter highest = 0;  // counted from 0, so that a blank wraps round to the top
  for (const Letter letter : letters) highest = std::max<Letter>(highest, letter - 1);
  return letters.empty() || highest < alphabet_size;
}

}  // namespace

Trie::Trie(const Arrays& arrays, std::shared_ptr<const void> owner)
    : arrays_(arrays), ranks_(invert(arrays.by_rank)), owner_(std::move(owner)) {}

Trie::Trie(const std::vector<Word>& words) {
  const auto storage = compile(words);
  *this = Trie({storage->by_rank, storage->nodes, storage->letters}, storage);
}

std::optional<Trie> Trie::adopt(const Arrays& arrays, int alphabet_size,
                                std::shared_ptr<const void> owner) {
  if (!ranks_every_letter(arrays.by_rank) || !forms_levels(arrays.nodes, arrays.letters.size()) ||
      !in_alphabet(arrays.letters, alphabet_size)) {
    return std::nullopt;
  }
  return Trie(arrays, std::move(owner));
}

const Letter* Trie::find(const Word& word) const {
  const Node* node = &root();
  for (const int rank : path_to(word, ranks_)) {
    if (!has(node->branches, rank)) return nullptr;
    node = &child(*node, rank);
  }
  for (auto rest = anagrams(*node); !rest.empty(); rest = rest.subspan(word.size())) {
    if (absl::c_equal(word, rest.first(word.size()))) return rest.data();
  }
  return nullptr;
}

Letters Trie::words_of_length(int length) const {
  // A level's words lie end to end, and its first node's first child starts the next level.
  const Node* first = &root();
  for (int depth = 0; depth < length; ++depth) first = &arrays_.nodes[first->first_child];
  const Node& next = arrays_.nodes[first->first_child];
  return arrays_.letters.subspan(first->first_word, next.first_word - first->first_word);
}

std::vector<Word> Trie::words_of(const Hand& tiles) const {
  std::vector<Word> words;
  const auto walk = [&](const auto& self, const Node& node, const Hand& left) -> void {
    const int length = tiles.size() - left.size();
    for (auto rest = anagrams(node); !rest.empty(); rest = rest.subspan(length))
      words.emplace_back(rest.first(length));
    for (const int rank : Members(node.branches)) {
      if (Hand next = left; next.spend(letter_of(rank))) self(self, child(node, rank), next);
    }
  };
  walk(walk, root(), tiles);
  return words;
}

std::vector<Word> Trie::words(int longest) const {
  std::vector<Word> words;
  for (int length = 1; length <= longest; ++length) {
    for (auto rest = words_of_length(length); !rest.empty(); rest = rest.subspan(length)) {
      words.emplace_back(rest.first(length));
    }
  }
  return words;
}

}  // namespace cubes
