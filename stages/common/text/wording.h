// Notes to the user, and small parts of messages.
#pragma once

#include <cstdint>
#include <functional>

#include "common/game/error.h"

namespace cubes {

/// A user's text in quotes, cut short if long, with nothing that a terminal would act on.
std::string quote(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(__uint128_t number);

/// "1 word", "2 words"; `many` only where it is not `one` with an s.
std::string counted(std::uint64_t number, const std::string& one, const std::string& many = "");

/// The parts with `between` between them.
std::string joined(const std::vector<std::string>& parts, const std::string& between);

/// "a, b and c", where `last` is "and".
std::string listed(std::vector<std::string> parts, const std::string& last);

/// What messages call an input: its path, or "standard input" for `-`.
inline std::string source_name(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

/// Throws InputError for the setting of that name, unless its value lies from `least` to `most`.
void require_range(const char* setting, const std::string& what, int value, int least, int most);

/// How a reader tells the user what it left out or took for granted.
using Notify = std::function<void(const Diagnostic& note)>;
inline void ignore_note(const Diagnostic& /*note*/) {}

inline Diagnostic note_on_title(const Place& place, const std::string& title) {
  return {"title", place, "took " + quote(title) + " for a title", "", {title}};
}

}  // namespace cubes
