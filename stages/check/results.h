// Checking a results file: the lines of `cubes-solve --rolls`, or a best.json.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "check/checker.h"
#include "common/text/json.h"
#include "common/text/lines.h"
#include "common/text/notify.h"
#include "common/text/spelling.h"
#include "dict/dictionary.h"

namespace cubes {

/// What a file is judged by, and where the findings go.
struct Court {
  const Checker& checker;
  const Spelling& spelling;
  const Dictionary& dictionary;
  std::function<void(const Place& place, const std::string& fault)> fault;
  Notify notify;
};

struct Tally {
  std::uint64_t grids = 0;
  /// Claims that no grid uses all the dice, which only a search could test.
  std::uint64_t unsolved = 0;
  std::uint64_t faults = 0;
  /// Each rule or input that the file names, and that differs from those it was judged by.
  std::vector<std::string> differences;

  void add_fault(const Court& court, const Place& place, const std::string& fault) {
    ++faults;
    court.fault(place, fault);
  }
  /// Counts a claim and its faults.
  void add(const Court& court, const Place& place, const Claim& claim, const Verdict& verdict);
};

/// Lines are checked as they come. Throws InputError where the file is neither kind.
Tally check_results(Lines& lines, const Court& court);

Tally check_best(const Json& best, const std::string& source, const Court& court);

/// See Tally::differences.
std::vector<std::string> differences(const Json& best, const Game& game,
                                     const Dictionary& dictionary);

}  // namespace cubes
