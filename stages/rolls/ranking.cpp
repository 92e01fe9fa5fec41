#include "rolls/ranking.h"

#include <set>
#include "common/files/container.h"

namespace cubes {
namespace {

using Tally = Ranking::Tally;

/// The sum of two lists of tallies, after raising the values of the first.
void merge(std::span<const Tally> with, int raise, std::span<const Tally> without,
           std::vector<Tally>& sum) {
  sum.clear();
  auto other = without.begin();
  for (Tally tally : with) {
    tally.value += raise;
    while (other != without.end() && other->value > tally.value) sum.push_back(*other++);
    if (other != without.end() && other->value == tally.value) tally.rolls += (other++)->rolls;
    sum.push_back(tally);
  }
  sum.insert(sum.end(), other, without.end());
}

}  // namespace

Ranking::Ranking(RollSet set, const Values& values, std::size_t max_tallies)
    : set_(std::move(set)), values_(values), tallies_(set_.nodes().size()) {
  tallies_[RollSet::kEnd] = {{.value = 0, .rolls = 1}};
  std::vector<Tally> sum;
  std::size_t total = 0;
  for (RollSet::Id id = RollSet::kEnd + 1; id <= set_.root(); ++id) {
    const RollSet::Node& node = set_.nodes()[id];
    merge(tallies_[node.with], values_[node.letter], tallies_[node.without], sum);
    tallies_[id] = sum;
    total += sum.size();
    if (total > max_tallies) {
      throw InputError("too_large", {"the dice"},
                       "their rolls have too many different values to rank in memory",
                       "use smaller letter values, or run cubes-solve without a ranking");
    }
  }
}

std::uint64_t Ranking::count_above(int value) const {
  std::uint64_t rolls = 0;
  for (const Tally& tally : histogram()) {
    if (static_cast<int>(tally.value) > value) rolls += tally.rolls;
  }
  return rolls;
}

std::uint64_t Ranking::count(RollSet::Id id, int value) const {
  const std::vector<Tally>& tallies = tallies_[id];
  const auto found = absl::c_partition_point(
      tallies, [&](const Tally& tally) { return static_cast<int>(tally.value) > value; });
  return found != tallies.end() && static_cast<int>(found->value) == value ? found->rolls : 0;
}

Roll Ranking::roll_at(std::uint64_t rank) const {
  Roll found;
  visit(rank, [&](const Roll& roll) {
    found = roll;
    return false;
  });
  return found;
}

std::optional<std::uint64_t> Ranking::rank_of(const Roll& roll) const {
  const std::vector<RollSet::Node>& nodes = set_.nodes();
  int value = value_of(roll, values_);
  std::uint64_t rank = count_above(value);
  RollSet::Id id = set_.root();
  for (const Letter tile : roll) {
    for (; nodes[id].letter < tile; id = nodes[id].without) {
      rank += count(nodes[id].with, value - values_[nodes[id].letter]);
    }
    if (nodes[id].letter != tile) return std::nullopt;
    id = nodes[id].with;
    value -= values_[tile];
  }
  return id == RollSet::kEnd ? std::optional(rank) : std::nullopt;
}

void Ranking::visit(std::uint64_t first, const Visitor& visitor) const {
  for (const Tally& tally : histogram()) {
    if (!walk(set_.root(), tally.value, Roll(), first, visitor)) return;
  }
}

// Visits `start` with each of the node's rolls that is worth `value`, bar the first `skip` of them.
bool Ranking::walk(RollSet::Id id, int value, const Roll& start, std::uint64_t& skip,
                   const Visitor& visitor) const {
  if (const std::uint64_t rolls = count(id, value); rolls <= skip) {
    skip -= rolls;
    return true;
  }
  if (id == RollSet::kEnd) return visitor(start);
  const RollSet::Node& node = set_.nodes()[id];
  Roll longer = start;
  longer.add(node.letter);
  return walk(node.with, value - values_[node.letter], longer, skip, visitor) &&
         walk(node.without, value, start, skip, visitor);
}

namespace {

/// Each letter with its value, and then the sorted dice: "a1 b3 c3 | ab abc".
std::string made_for(const Game& game) {
  std::string text;
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    text += game.alphabet[letter].lower + std::to_string(game.values[letter]) + ' ';
  }
  std::multiset<std::string> dice;
  for (Die die : game.dice) {
    absl::c_sort(die);
    dice.insert(game.alphabet.spell(die));
  }
  text += '|';
  for (const std::string& die : dice) text += ' ' + die;
  return text;
}

Label label_of(const Game& game) {
  return {.kind = "ranking",
          .version = 1,
          .made_for = made_for(game),
          .inputs = "dice, letters or letter values",
          .command = "cubes-rolls --out"};
}

}  // namespace

// The tallies are not stored: they are many times the size of the nodes, and quick to count again.
std::string pack_ranking(const Ranking& ranking, const Game& game) {
  return pack(label_of(game), {as_section(std::span(ranking.set().nodes()))});
}

Ranking read_ranking(std::string_view bytes, const std::string& source, const Game& game) {
  const Label label = label_of(game);
  const std::string_view section = unpack(label, bytes, source, 1).front();
  std::optional<RollSet> set = RollSet::adopt(as_array<RollSet::Node>(section), game);
  if (!set) throw damaged(label, source);
  return {std::move(*set), game.values};
}

}  // namespace cubes
