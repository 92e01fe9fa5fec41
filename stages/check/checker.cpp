#include "check/checker.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

namespace cubes {
namespace {

LetterSet set_of(std::span<const Letter> letters) {
  return std::transform_reduce(letters.begin(), letters.end(), LetterSet{0}, std::bit_or(), bit);
}

}  // namespace

Checker::Checker(Game game, const std::vector<Word>& words)
    : game_(std::move(game)), words_(words.begin(), words.end()) {
  for (const Word& word : words) {
    if (!game_.rules.allows(word)) continue;
    allowed_.push_back(word);
    letters_.push_back(set_of(word));
  }
}

Verdict Checker::judge(const Grid& grid, const std::optional<Roll>& roll) const {
  return cubes::judge(
      game_, [&](const Word& word) { return words_.contains(word); }, grid, roll);
}

Verdict Checker::check(const Claim& claim) const {
  if (!claim.score) {
    Verdict verdict;
    if (!claim.grid.empty()) {
      verdict.faults.emplace_back("the grid has no score");
    } else if (!game_.rules.needs_grid()) {
      verdict.faults.emplace_back(
          "there is no score, though only --use-all, --require and --fit can leave a roll without "
          "one");
    }
    return verdict;
  }
  Verdict verdict = judge(claim.grid, claim.roll);
  if (verdict.score != *claim.score) {
    verdict.faults.push_back("the score is " + std::to_string(verdict.score) + ", not " +
                             std::to_string(*claim.score));
  }
  if (const auto word =
          claim.grid.empty() && verdict.legal() ? any_word(claim.roll) : std::nullopt) {
    verdict.faults.push_back("there is no grid, though the roll spells " +
                             game_.alphabet.spell(*word));
  }
  return verdict;
}

std::optional<Word> Checker::any_word(const Roll& roll) const {
  const LetterSet lacking = roll.count(kBlank) > 0 ? 0 : ~set_of(roll);
  for (std::size_t i = 0; i < allowed_.size(); ++i) {
    if ((letters_[i] & lacking) != 0) continue;
    Roll left = roll;
    const auto take = [&](Letter letter) { return left.remove(letter) || left.remove(kBlank); };
    if (std::all_of(allowed_[i].begin(), allowed_[i].end(), take)) return allowed_[i];
  }
  return std::nullopt;
}

}  // namespace cubes
