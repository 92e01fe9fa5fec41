#include "solve/big_hand/bounds.h"

#include <cmath>

namespace cubes::big {
namespace {

using Prices = PerLetter<std::int64_t>;
constexpr std::int64_t kParts = 1 << 20;  // of a point, in a price

/// Whether there are words that hold the letter and pass the test, as many as a bound asks for.
template <class Test>
bool has_words(SearchState& state, Bound bound, Letter letter, const Pile& others,
               const Test& test) {
  int lacking = 1 - state.switches.leeway(bound);
  const auto count = [&](Letters word) { return !test(word) || --lacking > 0; };
  if (lacking <= 0) return true;
  // Short words nearly always settle it, and are found much sooner.
  for (const int most_added : {2, 4, kMaxTiles}) {
    const int before = lacking;
    if (!state.words.for_each({&letter, 1}, others, most_added, count)) return true;
    lacking = before;
  }
  return false;
}

/// Rounds the prices, and lowers them until no word costs more than 0.
Prices checked(const PerLetter<double>& proposed, std::span<const Letters> words) {
  Prices prices{};
  for (int letter = 1; letter <= kMaxAlphabet; ++letter)
    prices[letter] = std::llround(proposed[letter] * kParts);
  std::int64_t excess = 0;
  for (const Letters word : words) {
    std::int64_t price = 0;
    for (const Letter letter : word) price += prices[letter];
    excess = std::max(excess, (price + std::ssize(word) - 1) / std::ssize(word));
  }
  for (std::int64_t& price : prices) price -= excess;
  prices[kBlank] = *absl::c_min_element(prices);
  return prices;
}

int least_cost(const Pile& hand, const PerLetter<TileCosts>& costs, const Prices& prices) {
  std::int64_t sum = 0;
  for (const int face : hand.faces()) {
    std::int64_t least = INT64_MAX;
    for (int words = 0; words < std::ssize(costs[face]); ++words) {
      least = std::min(least, costs[face][words] * kParts + words * prices[face]);
    }
    sum += least * hand.count(face);
  }
  return static_cast<int>((std::max<std::int64_t>(sum, 0) + kParts - 1) / kParts);
}

}  // namespace

int HandBounds::most_words(Letter face) const {
  if (face == kBlank) return 2;
  Pile others = hand_;
  others.remove(face);
  const auto any = [](Letters /*word*/) { return true; };
  if (!has_words(state_, Bound::kNoWord, face, others, any)) return 0;
  if (state_.game.values[face] == 0) return 2;  // it would lose nothing
  const auto can_be_crossed = [&](Letters word) {
    Pile rest = hand_;
    for (const Letter letter : word) rest.spend(letter);
    return state_.work.over() || has_words(state_, Bound::kNoCrossing, face, rest, any);
  };
  return has_words(state_, Bound::kNoCrossing, face, others, can_be_crossed) ? 2 : 1;
}

Pile HandBounds::usable(Pile tiles) const {
  for (const int face : tiles.faces()) {
    while (most_words_[face] == 0 && tiles.count(face) > 0) tiles.remove(face);
  }
  return tiles;
}

void HandBounds::look() {
  Faults sum;
  for (const int face : hand_.faces()) {
    most_words_[face] = most_words(face);
    const int value = hand_.count(face) * state_.game.values[face];
    sum.left_over += most_words_[face] == 0 ? hand_.count(face) : 0;
    sum.loss += std::array{kUnusedFactor * value, value, 0}[most_words_[face]];
  }
  least_.left_over = std::max(least_.left_over, sum.left_over);
  least_.loss = std::max(least_.loss, sum.loss);
}

void HandBounds::look_at_prices() {
  std::vector<Letters> words;
  const bool listed = state_.words.for_each({}, hand_, kMaxTiles, [&](Letters word) {
    words.push_back(word);
    return !state_.work.over();
  });
  if (!listed) return;
  const auto raise = [&](int& bound, const auto& costs_of) {
    PerLetter<TileCosts> costs;
    for (const int face : hand_.faces()) {
      costs[face] = costs_of(state_.game.values[face]);
      costs[face].resize(most_words_[face] + 1);
    }
    const Prices prices = checked(
        propose_prices(hand_, costs, words, state_.game.alphabet.size(), state_.work), words);
    bound = std::max(bound,
                     least_cost(hand_, costs, prices) - state_.switches.leeway(Bound::kTilePrices));
  };
  if (state_.game.rules.use_all) raise(least_.left_over, [](int) { return TileCosts{1, 0, 0}; });
  if (!state_.game.scored()) return;
  raise(least_.loss, [](int value) { return TileCosts{kUnusedFactor * value, value, 0}; });
}

}  // namespace cubes::big
