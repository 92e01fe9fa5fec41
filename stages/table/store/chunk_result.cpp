#include "table/store/chunk_result.h"

namespace cubes {

void ChunkResult::update(const std::vector<Optimum>& newer, const std::vector<Roll>& rolls,
                         const Game& game) {
  const Odds odds(game.dice);
  added = {};
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (newer[i] == optima[i]) continue;
    const int value = value_of(rolls[i], game.values);
    added.add(value, newer[i].score(value), odds.throws_of(rolls[i]));
  }
  optima = newer;
}

std::string encode(const std::vector<Optimum>& optima) {
  std::string bytes;
  bytes.reserve(optima.size());
  for (const Optimum optimum : optima) {
    if (optimum.code() >= 255) bytes += '\xff';
    bytes += static_cast<char>(optimum.code());
    if (optimum.code() >= 255) bytes += static_cast<char>(optimum.code() >> 8);
  }
  return bytes;
}

std::vector<Optimum> decode(std::string_view bytes) {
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
