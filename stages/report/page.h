// The report as one HTML page, which needs no other file and runs no script.
#pragma once

#include <string>

#include "report/figures.h"

namespace cubes::report {

std::string page(const Figures& figures);

}  // namespace cubes::report
