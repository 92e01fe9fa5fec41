// Judges what a results file claims.
#pragma once

#include <absl/container/flat_hash_set.h>

#include <optional>
#include <string>
#include <vector>

#include "check/verdict.h"
#include "setup/setup.h"

namespace cubes {

/// That a grid, laid from a roll, has a score.
struct Claim {
  Place place;
  Hand roll{};
  Grid grid{};
  /// None claims that no grid meets the rules, if it is `proved`, and otherwise nothing.
  std::optional<int> score{};
  /// It is also claimed that nothing is better.
  bool proved = true;
  /// The grid had to hold some tiles where they lay.
  bool keeps_tiles = false;

  /// A way in which it is false. The cause starts with the roll.
  Diagnostic fault(const Alphabet& alphabet, const std::string& code, const std::string& cause,
                   const std::string& cure = kSolveAgain) const;

  static constexpr const char* kSolveAgain =
      "solve it again, or check it with the options that it was solved with";
};

/// Throws InputError for a big grid where there is a box, whose sides count only up to kMaxDice.
void require_box_to_apply(const Rules& rules, const Grid& grid, const Place& place);

struct CheckedClaim {
  Verdict verdict;
  /// Those of the verdict, and each other way in which the claim is false.
  std::vector<Diagnostic> faults;
};

/// Holds the words in a plain set, so that no lookup depends on the trie's arrangement.
class ClaimChecker {
 public:
  /// The set-up must outlive it.
  explicit ClaimChecker(const Setup& setup);

  const Setup& setup() const { return setup_; }
  CheckedClaim check(const Claim& claim) const;

 private:
  std::vector<Diagnostic> faults_without_score(const Claim& claim) const;
  std::optional<Word> any_word(const Hand& roll) const;

  const Setup& setup_;
  absl::flat_hash_set<Word> words_;
  std::vector<Word> allowed_;
  std::vector<LetterSet> letters_;  // of each allowed word
};

}  // namespace cubes
