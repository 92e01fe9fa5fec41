// What the check of a results file finds.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "check/checker.h"
#include "common/text/wording.h"

namespace cubes {

/// Is told of each finding as it is made.
struct Listener {
  std::function<void(const Place& place, const std::string& fault)> fault;
  Notify notify;
};

struct Tally {
  void add_fault(const Place& place, const std::string& fault) {
    ++faults;
    listener.fault(place, fault);
  }
  /// Counts a claim and its faults.
  void add(const Place& place, const Claim& claim, const Verdict& verdict,
           const Alphabet& alphabet) {
    ++(claim.score ? grids : unsolved);
    for (const std::string& fault : verdict.faults) {
      add_fault(place, alphabet.spell(claim.roll) + ": " + fault);
    }
  }
  void add_difference(const std::string& source, const std::string& difference) {
    differences.push_back(difference);
    listener.notify(source + ": " + difference);
  }

  Listener listener;
  std::uint64_t grids = 0;
  /// Claims that no grid meets the rules, which only a search could test.
  std::uint64_t unsolved = 0;
  std::uint64_t faults = 0;
  /// Each rule or input that the file names, and that differs from those it was judged by.
  std::vector<std::string> differences{};
};

}  // namespace cubes
