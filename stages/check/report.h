// What cubes-check prints.
#pragma once

#include <string>
#include <vector>

#include "check/claims.h"
#include "check/judge.h"

namespace cubes {

/// A game without values shows no score.
std::string grid_report(const Verdict& verdict, const Setup& setup);
std::string grid_report_json(const Verdict& verdict, const Setup& setup);

/// "file:line: roll: cause". A file's many faults would only repeat their cures.
std::string fault_line(const Diagnostic& fault);
std::string tally_text(const Tally& tally);
std::string tally_json(const Tally& tally, const std::vector<Diagnostic>& faults);

}  // namespace cubes
