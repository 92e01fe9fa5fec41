#include "table/distribution.h"

#include <fmt/format.h>

#include <sstream>

namespace cubes {

void Distribution::add(int value, std::optional<int> score, Throws throws) {
  const Count one{1, throws};
  (score ? by_score[*score] : no_solution) += one;
  if (score == 2 * value) no_loss += one;
}

Distribution& Distribution::operator+=(const Distribution& other) {
  for (const auto& [score, count] : other.by_score) by_score[score] += count;
  no_solution += other.no_solution;
  no_loss += other.no_loss;
  return *this;
}

Count Distribution::with_solution() const {
  Count sum;
  for (const auto& [score, count] : by_score) sum += count;
  return sum;
}

double Distribution::mean(bool by_throws) const {
  double sum = 0;
  double weights = 0;
  for (const auto& [score, count] : by_score) {
    const auto weight = static_cast<double>(by_throws ? count.throws : count.rolls);
    sum += score * weight;
    weights += weight;
  }
  return sum / weights;
}

int Distribution::nth(Throws n) const {
  Throws seen = 0;
  for (const auto& [score, count] : by_score) {
    seen += count.throws;
    if (seen >= n) return score;
  }
  return by_score.rbegin()->first;
}

std::string Distribution::text() const {
  const auto line = [](const std::string& name, const Count& count) {
    return fmt::format("{} {} {}\n", name, count.rolls, count.throws);
  };
  std::string text = line("no_solution", no_solution) + line("no_loss", no_loss);
  for (const auto& [score, count] : by_score) text += line(std::to_string(score), count);
  return text;
}

Distribution Distribution::parse(const std::string& text) {
  std::istringstream lines(text);
  const auto read = [&](Count& count) {
    std::string digits;
    lines >> count.rolls >> digits;
    for (const char digit : digits) count.throws = count.throws * 10 + (digit - '0');
  };
  Distribution distribution;
  std::string name;
  lines >> name;
  read(distribution.no_solution);
  lines >> name;
  read(distribution.no_loss);
  for (int score = 0; lines >> score;) read(distribution.by_score[score]);
  return distribution;
}

}  // namespace cubes
