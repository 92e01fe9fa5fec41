// Judges what a results file claims: the lines that cubes-solve prints for rolls, or any of its
// JSON.
#pragma once

#include "check/judge.h"
#include "common/files/json.h"
#include "common/text/lines.h"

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
  /// The roll was not typed, so the dice must be able to show it.
  bool is_throw = false;
};

/// What the check of a results file has found so far.
struct Tally {
  // These are told of each finding as it is made.
  Notify on_fault;
  Notify on_note;

  std::string word_list{};  ///< The name of the one that the file was judged by.
  std::uint64_t grids = 0;
  /// Claims that no grid meets the rules, which only a search could test.
  std::uint64_t unsolved = 0;
  /// Rolls for which no grid was found, and none is said to be ruled out.
  std::uint64_t open = 0;
  std::uint64_t faults = 0;
  /// Each rule that the file was judged by, though it was not made with it.
  std::vector<std::string> differences{};
  bool has_noted_a_roll = false;

  /// Counts the claim, and each way in which it is false. The verdict is empty if it has no score.
  Verdict check(const Claim& claim, const Setup& setup);

  /// The cause starts with the roll, if there is one.
  void add_fault(const Place& place, const std::string& roll, const std::string& code,
                 const std::string& cause,
                 const std::string& cure =
                     "solve it again, or check it with the options that it was solved with");
};

/// Throws InputError for a big grid where there is a box, whose sides count only up to kMaxDice.
void require_box_to_apply(const Rules& rules, const Grid& grid, const Place& place);

/// Lines are checked as they come. Throws InputError where the file holds no results.
void check_results(Lines lines, const Setup& setup, Tally& tally);

inline constexpr JsonKind kResultsJson{"bad_json",
                                       "give a best.json, or the output of `cubes-solve --json`"};

/// Checks the grids of an answer or of a list of rolls, and that its figures agree with each other.
/// `head` is the text's object without its entries.
void check_json(const std::string& text, const JsonObject& head, const Setup& setup, Tally& tally);

}  // namespace cubes
