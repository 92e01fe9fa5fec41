// The sections of the report, as HTML.
#pragma once

#include <string>

#include "report/figures.h"

namespace cubes::report {

// Those that show grids: grids.cpp.
std::string headline(const Maximum& maximum);
std::string runners_up(const Figures& figures);
std::string worst_roll(const Figures& figures);
std::string variants(const std::vector<Maximum>& maxima);
/// Such as "the large list of 242,781 words".
std::string list_name(const Maximum& maximum);

// Those that count rolls and throws: statistics.cpp.
std::string rolls(const Histogram& by_value, const Maximum& maximum);
std::string ruling_out(const Figures& figures);
std::string distribution(const Sample& sample, const Maximum& maximum);

}  // namespace cubes::report
