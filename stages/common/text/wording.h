// Notes to the user, and small parts of messages.
#pragma once

#include <cstdint>
#include <functional>

#include "common/game/error.h"

namespace cubes {

/// A user's text in quotes, cut short if long, with nothing that a terminal would act on.
std::string quote(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 word", "2 words"; `many` only where it is not `one` with an s.
std::string counted(std::uint64_t number, const std::string& one, const std::string& many = "");

/// How a reader tells the user what it left out or took for granted.
using Notify = std::function<void(const Diagnostic& note)>;
inline void ignore_note(const Diagnostic& /*note*/) {}

inline Diagnostic note_on_title(const Place& place, const std::string& title) {
  return {"title", place, "took " + quote(title) + " for a title", "", {title}};
}

}  // namespace cubes
