// How a search is told to end early.
#pragma once

#include <functional>

namespace cubes {

/// Asked many times a second, from any thread. Once it says true it must keep saying so, and the
/// search ends with the best so far. An empty one never stops anything.
using StopCheck = std::function<bool()>;

inline bool is_due(const StopCheck& stop) { return stop && stop(); }

}  // namespace cubes
