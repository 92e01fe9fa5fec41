// One run of cubes-solve: loads what was asked for, starts the job and writes its outputs.
#pragma once

#include "common/cli/program.h"
#include "solve/request.h"

namespace cubes {

Status solve(const Request& request, const Program& program);

}  // namespace cubes
