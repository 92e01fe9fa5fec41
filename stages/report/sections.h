// The sections of the report, as HTML.
#pragma once

#include <string>
#include "report/figures.h"

namespace cubes::report {

struct Section {
  std::string anchor;
  std::string title;
  std::string body;
};

// Those that show grids: grids.cpp.
std::string headline(const Maximum& maximum);
Section best_grids(const Maximum& maximum);
Section needed_words(const Figures& figures);
Section runners_up(const Figures& figures);
Section worst_roll(const Figures& figures);
Section variants(const std::vector<Maximum>& maxima);
/// Such as "the large list of 254,720 words".
std::string list_name(const Maximum& maximum);

// Those that count rolls and throws: statistics.cpp.
Section chance(const Figures& figures);
Section rolls(const Histogram& by_value, const Maximum& maximum);
Section ruling_out(const Figures& figures);
Section distribution(const Figures& figures);

// The report as one HTML page, which needs no other file and runs no script.

std::string page(const Figures& figures);

}  // namespace cubes::report
