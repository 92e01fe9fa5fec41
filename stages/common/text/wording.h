// Notes to the user, and small parts of messages.
#pragma once

#include "common/game/error.h"
#include "common/text/unicode.h"

namespace cubes {

/// A user's text in quotes, cut short if long, with nothing that a terminal would act on.
std::string quote(Text text);

/// 1234567 as "1,234,567".
std::string with_commas(__uint128_t number);

/// "1 word", "2 words"; `many` only where it is not `one` with an s.
std::string counted(std::uint64_t number, const std::string& one, const std::string& many = "");

/// The parts with `between` between them.
std::string joined(const std::vector<std::string>& parts, const std::string& between);

/// "a, b and c", where `last` is "and".
std::string listed(std::vector<std::string> parts, const std::string& last);

inline InputError too_large(const Place& place, const std::string& limit, const char* cure) {
  return {"too_large", place, "more than the limit of " + limit, cure};
}

/// How a reader tells the user what it left out or took for granted.
using Notify = std::function<void(const Diagnostic& note)>;
inline void ignore_note(const Diagnostic& /*note*/) {}

}  // namespace cubes
