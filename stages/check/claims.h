// Judges what a results file claims.
#pragma once

#include <absl/container/flat_hash_set.h>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include "check/judge.h"
#include "check/note.h"
#include "common/setup/setup.h"
#include "common/text/wording.h"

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

// What the check of a results file finds.

/// Is told of each finding as it is made.
struct Listener {
  Notify fault;
  Notify note;
};

struct Tally {
  void add_fault(const Diagnostic& fault) {
    ++faults;
    listener.fault(fault);
  }
  /// Counts a claim and its faults.
  void add(const Claim& claim, const std::vector<Diagnostic>& its_faults) {
    ++(claim.score ? grids : claim.proved ? unsolved : open);
    for (const Diagnostic& fault : its_faults) add_fault(fault);
  }
  /// A roll that was typed need not be a throw, so that is no fault. The first such gets a note.
  void note_typed_roll(const Claim& claim, const Game& game) {
    const std::optional<std::string> cause = noted ? std::nullopt : note_on(claim.roll, game);
    if (!cause) return;
    listener.note({"not_a_throw", claim.place, *cause, "later rolls get no note"});
    noted = true;
  }

  std::uint64_t claims() const { return grids + unsolved + open; }

  Listener listener;
  std::string word_list{};  ///< The name of the one that the file was judged by.
  std::uint64_t grids = 0;
  /// Claims that no grid meets the rules, which only a search could test.
  std::uint64_t unsolved = 0;
  /// Rolls for which no grid was found, and none is said to be ruled out.
  std::uint64_t open = 0;
  std::uint64_t faults = 0;
  bool noted = false;
  /// Each rule that the file was judged by, though it was not made with it.
  std::vector<std::string> differences{};
};

}  // namespace cubes
