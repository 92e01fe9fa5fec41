// A histogram as inline SVG. Its widths are percentages, so the text keeps its size on a phone.
#pragma once

#include "report/figures.h"

namespace cubes::report {

struct Chart {
  std::string axis;    ///< What the bars stand at, such as "Value".
  std::string counts;  ///< What they count, such as "Rolls".
  bool logarithmic = false;
  int marked_from = 0;  ///< The bars from here up stand out.
};

/// The chart, and its numbers in a table that unfolds. The histogram must count something.
std::string chart_html(const Chart& chart, const Histogram& histogram);

}  // namespace cubes::report
