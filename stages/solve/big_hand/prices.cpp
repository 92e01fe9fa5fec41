// The program lays each word any fraction of times, to save as much as it can. Each letter has
// four rows:
//
//   first + second - uses <= 0     tiles save only as far as words use their letter
//   uses - blanks <= places        words use no more than the tiles can give, with blanks
//   first <= tiles                 each tile has one first word,
//   second <= tiles                and one second
//
// and one row limits the blanks. A letter's price is the dual of its first row less that of its
// second. It is solved by the revised simplex method, which takes any column that gains.
#include "solve/big_hand/bounds.h"

#include <utility>

namespace cubes::big {
namespace {

/// Maximises gain * x, with x >= 0 and the sum of x * entries at most the limits.
class Simplex {
 public:
  using Entries = std::vector<std::pair<int, double>>;  // a row and a number
  static constexpr double kTiny = 1e-7;

  explicit Simplex(std::vector<double> limits)
      : rows_(limits.size()), values_(std::move(limits)), duals_(rows_), inverse_(rows_ * rows_) {
    for (std::size_t row = 0; row < rows_; ++row) {
      inverse_[row * rows_ + row] = 1;
      values_[row] += 1e-5 * static_cast<double>(1 + row * 37 % rows_);  // so that it cannot cycle
    }
  }

  double dual(int row) const { return duals_[row]; }

  /// Takes the column into the basis if that gains anything.
  bool enter(double gain, const Entries& entries, Work& work) {
    for (const auto& [row, number] : entries) gain -= number * duals_[row];
    if (gain < kTiny) return false;
    work.add(rows_ * rows_ / 16);
    std::vector<double> column(rows_);
    std::size_t leaves = rows_;
    for (std::size_t i = 0; i < rows_; ++i) {
      for (const auto& [row, number] : entries) column[i] += number * inverse_[i * rows_ + row];
      if (column[i] < kTiny) continue;
      if (leaves == rows_ || values_[i] * column[leaves] < values_[leaves] * column[i]) leaves = i;
    }
    if (leaves == rows_) return false;
    pivot(leaves, column, gain);
    return true;
  }

 private:
  void pivot(std::size_t leaves, const std::vector<double>& column, double gain) {
    double* const pivot_row = &inverse_[leaves * rows_];
    values_[leaves] /= column[leaves];
    for (std::size_t j = 0; j < rows_; ++j) {
      pivot_row[j] /= column[leaves];
      duals_[j] += gain * pivot_row[j];
    }
    for (std::size_t i = 0; i < rows_; ++i) {
      if (i == leaves || column[i] == 0) continue;
      values_[i] -= column[i] * values_[leaves];
      for (std::size_t j = 0; j < rows_; ++j) inverse_[i * rows_ + j] -= column[i] * pivot_row[j];
    }
  }

  std::size_t rows_;
  std::vector<double> values_;  ///< Of the variables in the basis.
  std::vector<double> duals_;
  std::vector<double> inverse_;
};

constexpr int kBlanksRow = 0;
constexpr int saving_row(int letter) { return 4 * letter - 3; }
constexpr int using_row(int letter) { return 4 * letter - 2; }
constexpr int word_row(int letter, int word) { return 4 * letter - 2 + word; }

}  // namespace

PerLetter<double> propose_prices(const Pile& hand, const PerLetter<TileCosts>& costs,
                                 std::span<const Letters> words, int letters, Work& work) {
  std::vector<double> limits(4 * letters + 1);
  std::vector<std::pair<double, Simplex::Entries>> others;  // the columns that are not words
  limits[kBlanksRow] = 2 * hand.count(kBlank);
  for (int letter = 1; letter <= letters; ++letter) {
    for (int word = 1; word < std::ssize(costs[letter]); ++word) {
      limits[word_row(letter, word)] = hand.count(letter);
      limits[using_row(letter)] += hand.count(letter);
      others.push_back({static_cast<double>(costs[letter][word - 1] - costs[letter][word]),
                        {{saving_row(letter), 1}, {word_row(letter, word), 1}}});
    }
    others.push_back({0, {{using_row(letter), -1}, {kBlanksRow, 1}}});
  }
  for (int row = 0; row < std::ssize(limits); ++row) others.push_back({0, {{row, 1}}});

  Simplex simplex(limits);
  PerLetter<double> prices{};
  const auto settle_others = [&] {
    for (bool gained = true; gained && !work.over();) {
      gained = false;
      for (const auto& [gain, entries] : others) gained |= simplex.enter(gain, entries, work);
      work.add(others.size() / 2);
    }
    for (int letter = 1; letter <= letters; ++letter) {
      prices[letter] = simplex.dual(saving_row(letter)) - simplex.dual(using_row(letter));
    }
  };
  // The words are priced a batch at a time, round and round, until a whole round has none above 0.
  constexpr std::size_t kBatch = 500;
  settle_others();
  for (std::size_t next = 0, quiet = 0; quiet < words.size() && !work.over();) {
    std::pair<double, Letters> dearest{10 * Simplex::kTiny, {}};
    for (std::size_t n = 0; n < kBatch; ++n, ++quiet, next = (next + 1) % words.size()) {
      double price = 0;
      for (const Letter letter : words[next]) price += prices[letter];
      if (price > dearest.first) dearest = {price, words[next]};
    }
    work.add(kBatch);
    Simplex::Entries entries;
    for (const Letter letter : dearest.second) {
      entries.insert(entries.end(), {{saving_row(letter), -1}, {using_row(letter), 1}});
    }
    if (!simplex.enter(0, entries, work)) continue;
    quiet = 0;
    settle_others();
  }
  return prices;
}

}  // namespace cubes::big
