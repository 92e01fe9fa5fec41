#include "solve/openings/prices.h"

#include <algorithm>
#include <numeric>

namespace cubes {
namespace {

constexpr int kOnNoDie = -1;

}  // namespace

Prices::Prices(const Game& game, std::span<const int> wished) : values_(game.values) {
  die_for_.fill(kOnNoDie);
  std::vector<int> waste;
  for (const Die& die : game.dice) {
    int cheapest = kMaxValue;
    for (const Letter face : die) cheapest = std::min(cheapest, values_[face]);
    const int number = static_cast<int>(of_dice_.size());
    const int price = std::max(wished[number] / 2 * 2, -cheapest * kPartsPerPoint);
    for (const Letter face : die) {
      if (die_for_[face] != kOnNoDie && cost_[face] <= price) continue;
      cost_[face] = price;
      die_for_[face] = number;
    }
    of_dice_.push_back(price);
    total_ += price;
    waste.push_back(price + cheapest * kPartsPerPoint);
    by_waste_.push_back(number);
  }
  std::stable_sort(by_waste_.begin(), by_waste_.end(),
                   [&](int a, int b) { return waste[a] < waste[b]; });
  for (const int die : by_waste_) least_waste_.push_back(least_waste_.back() + waste[die]);
  for (Letter letter = 1; letter <= kMaxAlphabet; ++letter) {
    single_[letter] = profit(face_for(letter, false), false);
    bonus_[letter] = profit(face_for(letter, true), true) - single_[letter];
  }
}

int Prices::profit(Letter face, bool crossed) const {
  if (die_for_[face] == kOnNoDie) return kNoProfit;
  return values_[face] * kPartsPerPoint - (crossed ? cost_[face] / 2 : cost_[face]);
}

Letter Prices::face_for(Letter letter, bool crossed) const {
  return profit(letter, crossed) >= profit(kBlank, crossed) ? letter : kBlank;
}

Profits Prices::profits(const Word& word) const {
  // First the greatest bonuses, in order; then their running sums.
  Profits profits;
  profits.fill(kNoProfit);
  profits[0] = 0;
  for (const Letter letter : word) {
    profits[0] += single_[letter];
    int bonus = bonus_[letter];
    for (int i = 1; i <= kMostCrossings; ++i) {
      const int lesser = std::min(profits[i], bonus);
      profits[i] = std::max(profits[i], bonus);
      bonus = lesser;
    }
  }
  const int most = std::min(word.size(), kMostCrossings);
  std::partial_sum(profits.begin(), profits.begin() + most + 1, profits.begin());
  return profits;
}

}  // namespace cubes
