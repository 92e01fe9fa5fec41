// How a reader tells the user what it left out or took for granted.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/game/error.h"
#include "common/text/wording.h"

namespace cubes {

using Notify = std::function<void(const std::string& message)>;

inline std::string note_at(const Place& place, const std::string& text) {
  return place.source + ":" + std::to_string(place.line) + ": " + text;
}

inline std::string title_note(const Place& place, std::string_view title) {
  return note_at(place, "took " + quote(title) + " for a title");
}

}  // namespace cubes
