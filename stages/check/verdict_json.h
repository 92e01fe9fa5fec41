// A verdict as JSON, for the checker, the solver and the page.
#pragma once

#include <string>
#include <string_view>

#include "check/judge.h"
#include "common/setup/setup.h"

namespace cubes {

/// One object on one line, which docs/commands.md describes. It is written as text, which is
/// several times quicker than a tree for each of a million grids. `more` are members of the
/// caller's own that end the object, such as `"a": 1, "b": 2`.
std::string verdict_json(const Verdict& verdict, const Setup& setup, std::string_view more = {});

}  // namespace cubes
