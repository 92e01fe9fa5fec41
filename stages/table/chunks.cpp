#include "table/chunks.h"

#include <bit>
#include <numbers>
#include <numeric>

namespace cubes {
namespace {

PerLetter<Letter> places_in(const std::vector<Letter>& order) {
  PerLetter<Letter> places{};
  for (std::size_t i = 0; i < order.size(); ++i) places[order[i]] = i;
  return places;
}

Dice renamed(Dice dice, const PerLetter<Letter>& names) {
  for (Die& die : dice) {
    for (Letter& face : die) face = names[face];
  }
  return dice;
}

template <class Names>
Roll renamed(const Roll& roll, const Names& names) {
  Roll other;
  for (const Letter tile : roll) other.add(names[tile]);
  return other;
}

Values one_for_each(const std::vector<Letter>& letters, const PerLetter<Letter>& places) {
  Values values{};
  for (const Letter letter : letters) values[places[letter]] = 1;
  return values;
}

/// Enough chunks to share out, and each large enough that its rolls have many neighbours in it.
std::uint64_t usual_size(std::uint64_t rolls) {
  return std::clamp<std::uint64_t>(std::bit_ceil(rolls / 128), 1024, 65536);
}

}  // namespace

Chunks::Chunks(const Dice& dice, RollOrder order, std::optional<std::uint64_t> size)
    : order_(std::move(order)),
      places_(places_in(order_.letters)),
      ranking_(RollSet(renamed(dice, places_)), one_for_each(order_.counted, places_)),
      rolls_(ranking_.size()),
      size_(size.value_or(usual_size(rolls_))) {}

// Steps of the golden ratio spread most evenly, and a step with no common factor misses no chunk.
std::uint64_t Chunks::at_turn(std::uint64_t turn) const {
  const std::uint64_t chunks = count();
  if (chunks < 2) return 0;
  auto step = static_cast<std::uint64_t>(static_cast<double>(chunks) / std::numbers::phi);
  while (std::gcd(step, chunks) != 1) ++step;
  return static_cast<__uint128_t>(turn + 1) * step % chunks;
}

std::vector<Roll> Chunks::rolls_of(std::uint64_t chunk) const {
  std::vector<Roll> rolls;
  rolls.reserve(size_of(chunk));
  ranking_.visit(chunk * size_, [&](const Roll& roll) {
    rolls.push_back(renamed(roll, order_.letters));
    return rolls.size() < size_;
  });
  return rolls;
}

std::optional<Chunks::Place> Chunks::locate(const Roll& roll) const {
  const std::optional<std::uint64_t> rank = ranking_.rank_of(renamed(roll, places_));
  if (!rank) return std::nullopt;
  return Place{*rank / size_, *rank % size_};
}

}  // namespace cubes
