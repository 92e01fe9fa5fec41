// What is known of one chunk, as it goes between the table and the threads that solve it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "table/distribution.h"
#include "table/optimum.h"

namespace cubes {

struct ChunkResult {
  std::uint64_t chunk = 0;
  /// One for each roll of the chunk.
  std::vector<Optimum> optima{};
  /// Counts the rolls that have been solved since the table last stored the chunk.
  Distribution added{};

  /// Takes on newer optima for the chunk's `rolls`. `added` then counts just those that changed.
  void update(const std::vector<Optimum>& newer, const std::vector<Roll>& rolls, const Game& game);
};

/// A byte for each optimum; a code of 255 or more is 255 and then two bytes, the low one first.
std::string encode(const std::vector<Optimum>& optima);
std::vector<Optimum> decode(std::string_view bytes);

}  // namespace cubes
