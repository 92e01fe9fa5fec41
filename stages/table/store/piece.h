// Work on one chunk, as it goes between the table and those who solve it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "table/distribution.h"
#include "table/optimum.h"

namespace cubes {

struct Piece {
  std::uint64_t chunk = 0;
  /// One for each roll of the chunk.
  std::vector<Optimum> optima{};
  /// The rolls that have been solved since the table last had the chunk.
  Distribution added{};
};

/// A byte for each optimum; a code of 255 or more is 255 and then two bytes, the low one first.
inline std::string encode(const std::vector<Optimum>& optima) {
  std::string bytes;
  bytes.reserve(optima.size());
  for (const Optimum optimum : optima) {
    if (optimum.code() >= 255) bytes += '\xff';
    bytes += static_cast<char>(optimum.code());
    if (optimum.code() >= 255) bytes += static_cast<char>(optimum.code() >> 8);
  }
  return bytes;
}

inline std::vector<Optimum> decode(std::string_view bytes) {
  const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes[i]); };
  std::vector<Optimum> optima;
  optima.reserve(bytes.size());
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const bool wide = byte(i) == 255 && i + 2 < bytes.size();
    optima.emplace_back(wide ? byte(i + 1) | byte(i + 2) << 8 : byte(i));
    if (wide) i += 2;
  }
  return optima;
}

}  // namespace cubes
