// The prices are found by subgradient ascent. Each step lowers them all until the dearest word in
// sight costs 0. Then it raises the price of each letter by as much as its tiles want to lie in
// words, and takes that off the letters of the dearest word.
#include "solve/big_hand/bounds.h"

#include <cmath>

namespace cubes::big {
namespace {

// With these, 400 hands with very few or very many vowels got the exact linear program's bound on
// the tiles left over, and its bound on the loss or one point less.
constexpr int kSteps = 4000;
constexpr double kShrinking = 0.99827;  // so the last step is a thousandth of the first
/// In sight are the words that were last the dearest, and a few others in turn.
constexpr std::size_t kDearWords = 32;
constexpr std::size_t kOtherWords = 50;
constexpr std::uint64_t kStride =
    1'000'003;  // a prime, since words that follow each other are alike

/// Moves the word with the highest price for a letter to the front, and returns that price.
double find_dearest(std::vector<Letters>& words, const PerLetter<double>& prices) {
  std::pair<double, std::size_t> dearest{-HUGE_VAL, 0};
  for (std::size_t i = 0; i < words.size(); ++i) {
    double price = 0;
    for (const Letter letter : words[i]) price += prices[letter];
    dearest = std::max(dearest, {price / static_cast<double>(words[i].size()), i});
  }
  const auto found = words.begin() + dearest.second;
  std::rotate(words.begin(), found, found + 1);
  return dearest.first;
}

}  // namespace

PerLetter<double> propose_prices(const Pile& hand, const PerLetter<TileCosts>& costs,
                                 std::span<const Letters> words, int letters, Work& work) {
  PerLetter<double> prices{};
  double step = 0;
  for (const int face : hand.faces()) step += hand.count(face) * costs[face][0];
  step /= hand.size() * hand.size();
  std::vector<Letters> in_sight(words.begin(),
                                words.begin() + std::min(words.size(), kDearWords + kOtherWords));
  // A letter with many tiles moves no faster than the others.
  const auto raise = [&](int letter, double uses) {
    prices[letter] += step * uses / std::max(1, hand.count(letter));
  };
  std::uint64_t next = 0;
  for (int n = 0; n < kSteps && !words.empty() && !work.over(); ++n) {
    work.add(in_sight.size());
    step *= kShrinking;
    for (std::size_t i = kDearWords; i < in_sight.size(); ++i)
      in_sight[i] = words[(next += kStride) % words.size()];
    const double excess = find_dearest(in_sight, prices);
    for (int letter = 1; letter <= letters; ++letter) prices[letter] -= excess;
    const int cheapest = std::min_element(&prices[1], &prices[letters] + 1) - prices.data();
    double all_uses = 0;
    for (const int face : hand.faces()) {
      const int letter = face == kBlank ? cheapest : face;
      const TileCosts& cost = costs[face];
      int uses = 0;
      for (std::size_t k = 1; k < cost.size(); ++k)
        uses += cost[k - 1] - cost[k] > prices[letter] ? hand.count(face) : 0;
      raise(letter, uses);
      all_uses += uses;
    }
    for (const Letter letter : in_sight[0])
      raise(letter, -all_uses / static_cast<double>(in_sight[0].size()));
  }
  return prices;
}

}  // namespace cubes::big
