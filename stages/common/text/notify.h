// How a reader tells the user what it left out or took for granted.
#pragma once

#include <functional>
#include <string>

namespace cubes {

using Notify = std::function<void(const std::string& message)>;

}  // namespace cubes
