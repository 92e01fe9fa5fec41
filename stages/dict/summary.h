// A list's source, and what was kept and left out. It names no folder, and never varies.
#pragma once

#include "common/files/json.h"
#include "common/setup/setup.h"

namespace cubes {

std::string summary_text(const Dictionary& dictionary, const Setup& setup);
Json summary_json(const Dictionary& dictionary, const Setup& setup);

}  // namespace cubes
