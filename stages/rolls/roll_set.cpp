#include "rolls/roll_set.h"

#include <absl/container/flat_hash_map.h>

#include <tuple>

#include "common/game/error.h"

namespace cubes {
namespace {

using Id = RollSet::Id;
using Node = RollSet::Node;
constexpr Id kNone = RollSet::kNone;
constexpr Id kEnd = RollSet::kEnd;

/// Makes the rolls of one more die from those of the dice before it.
class Extender {
 public:
  Extender(std::vector<Node>& nodes, Die faces, std::size_t max_nodes)
      : nodes_(nodes), faces_(std::move(faces)), max_nodes_(max_nodes) {
    absl::c_sort(faces_);
    faces_.erase(std::unique(faces_.begin(), faces_.end()), faces_.end());
    ids_.reserve(2 * nodes.size());
    for (Id id = kEnd + 1; id < nodes.size(); ++id) {
      ids_.try_emplace({nodes[id].letter, nodes[id].with, nodes[id].without}, id);
    }
  }

  /// Each roll of the set with each face, from face number `first` on.
  Id extend(Id set, Id first = 0) {
    if (set == kNone || first == faces_.size()) return kNone;
    if (const auto known = extended_.find({set, first}); known != extended_.end()) {
      return known->second;
    }
    const Node node = nodes_[set];
    const bool leads = faces_[first] <= node.letter;  // the face sorts before the rest of any roll
    const Id with = leads ? make(faces_[first], set, kNone) : extend(node.with, first);
    const Id rest = leads ? extend(set, first + 1) : extend(node.without, first);
    const Id result = leads ? unite(with, rest) : make(node.letter, with, rest);
    return extended_[{set, first}] = result;
  }

 private:
  Id unite(Id a, Id b) {
    if (a == kNone || a == b) return b;
    if (b == kNone) return a;
    if (std::tie(nodes_[a].letter, a) > std::tie(nodes_[b].letter, b)) std::swap(a, b);
    if (const auto known = united_.find({a, b}); known != united_.end()) return known->second;
    const Node first = nodes_[a];
    const Node second = nodes_[b];
    const bool same = first.letter == second.letter;
    const Id with = same ? unite(first.with, second.with) : first.with;
    const Id without = unite(first.without, same ? second.without : b);
    const Id result = make(first.letter, with, without);
    return united_[{a, b}] = result;
  }

  Id make(std::uint32_t letter, Id with, Id without) {
    const auto [entry, added] = ids_.try_emplace({letter, with, without}, nodes_.size());
    if (added) nodes_.push_back({letter, with, without});
    if (std::max(nodes_.size(), united_.size()) > max_nodes_) {
      throw InputError("too_large", {"the dice"},
                       "their rolls are too many and too varied to rank in memory",
                       "use fewer dice or faces, or run cubes-solve without a ranking");
    }
    return entry->second;
  }

  std::vector<Node>& nodes_;
  Die faces_;
  std::size_t max_nodes_;
  absl::flat_hash_map<std::tuple<std::uint32_t, Id, Id>, Id> ids_;
  absl::flat_hash_map<std::pair<Id, Id>, Id> extended_;
  absl::flat_hash_map<std::pair<Id, Id>, Id> united_;
};

/// The nodes that `root` leads to, in an order that depends on its set alone.
std::vector<Node> reachable(const std::vector<Node>& nodes, Id root) {
  std::vector<Node> kept(kEnd + 1);
  std::vector<Id> copies(nodes.size(), kNone);
  copies[kEnd] = kEnd;
  const auto copy = [&](const auto& self, Id id) -> Id {
    if (id == kNone || copies[id] != kNone) return copies[id];
    const Id with = self(self, nodes[id].with);
    const Id without = self(self, nodes[id].without);
    kept.push_back({nodes[id].letter, with, without});
    return copies[id] = kept.size() - 1;
  };
  copy(copy, root);
  return kept;
}

}  // namespace

RollSet::RollSet(const Dice& dice, std::size_t max_nodes) : nodes_(kEnd + 1) {
  for (const Die& die : dice) {
    const Id before = root();
    const Id after = Extender(nodes_, die, max_nodes).extend(before);
    nodes_ = reachable(nodes_, after);
  }
}

std::optional<RollSet> RollSet::adopt(std::span<const Node> nodes, const Game& game) {
  if (nodes.size() <= kEnd || nodes.size() > kMaxNodes) return std::nullopt;
  if (nodes[kNone] != Node() || nodes[kEnd] != Node()) return std::nullopt;
  std::vector<std::uint8_t> lengths(nodes.size(), 0);
  for (Id id = kEnd + 1; id < nodes.size(); ++id) {
    const auto [letter, with, without] = nodes[id];
    if (with == kNone || with >= id || without >= id) return std::nullopt;
    lengths[id] = lengths[with] + 1;
    const bool sorted = letter <= nodes[with].letter && letter < nodes[without].letter;
    const bool even = without == kNone || lengths[without] == lengths[id];
    const bool known = std::cmp_less_equal(letter, game.alphabet.size());
    if (!sorted || !even || !known || lengths[id] > game.dice.size()) return std::nullopt;
  }
  if (lengths.back() != game.dice.size()) return std::nullopt;
  RollSet set;
  set.nodes_.assign(nodes.begin(), nodes.end());
  return set;
}

std::uint64_t RollSet::size() const {
  std::vector<std::uint64_t> sizes(nodes_.size(), 0);
  sizes[kEnd] = 1;
  for (Id id = kEnd + 1; id < nodes_.size(); ++id) {
    sizes[id] = sizes[nodes_[id].with] + sizes[nodes_[id].without];
  }
  return sizes.back();
}

}  // namespace cubes
