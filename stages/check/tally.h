// What the check of a results file finds.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check/claims.h"
#include "common/text/wording.h"

namespace cubes {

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
  std::uint64_t claims() const { return grids + unsolved + open; }

  Listener listener;
  std::string word_list{};  ///< The name of the one that the file was judged by.
  std::uint64_t grids = 0;
  /// Claims that no grid meets the rules, which only a search could test.
  std::uint64_t unsolved = 0;
  /// Rolls for which no grid was found, and none is said to be ruled out.
  std::uint64_t open = 0;
  std::uint64_t faults = 0;
  /// Each rule that the file was judged by, though it was not made with it.
  std::vector<std::string> differences{};
};

}  // namespace cubes
